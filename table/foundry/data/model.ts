import { mapKeys } from "es-toolkit";
import { asData, deepClone, type Data } from "../../common/data.ts";
import { applyDifference, REPLACE, splitKey } from "../../server/difference.ts";
import { expandObject } from "../core/objects.ts";
import type { DataField } from "./field.ts";
import { SchemaField } from "./mapping-fields.ts";
import { readOperators, showOperators } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null | undefined;
  pack?: string | null | undefined;
  /** The data is already clean and valid, and becomes `_source` itself. */
  adopt?: boolean;
}

export interface SourceOptions {
  diff?: unknown;
  recursive?: unknown;
  dryRun?: unknown;
}

const schemas = new WeakMap<object, SchemaField>();

/** As in Foundry, the constructor initialises and prepares before a subclass's own fields exist. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    const model = this.constructor as typeof DataModel;
    const given = data instanceof DataModel ? data._source : data;
    const source = context.adopt ? given : model.cleanData(expandObject(given));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    if (!context.adopt) this.validate();
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  validate(): boolean {
    this.schema.assertValid(this._source, {});
    return true;
  }

  reset(): void {
    this._initialize();
  }

  /** The cleaned and validated part of `changes` that differs from what is stored. */
  differenceFrom(changes: Data, { diff = true, recursive = true }: SourceOptions = {}): Data {
    const read = readOperators(expandObject(changes));
    const given = recursive ? read : mapKeys(read, (_value, key) => (splitKey(key)[0] ? key : REPLACE + key));
    return asData(this.schema.difference(given, this._source, { owner: {}, diff: diff !== false }));
  }

  updateSource(changes: Data = {}, options: SourceOptions = {}): Data {
    const difference = this.differenceFrom(changes, options);
    if (!options.dryRun) {
      applyDifference(this._source, difference);
      this._initialize();
    }
    return showOperators(difference);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = this.schema.keys().map((key) => [key, Reflect.get(this, key)]);
    return JSON.parse(JSON.stringify(Object.fromEntries(prepared))) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
    }
  }
}

/** A document's `system`. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
}
