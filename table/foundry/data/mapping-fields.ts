import { deepClone, isData, type Data } from "../../common/data.ts";
import { applyDifference, DELETE, REPLACE, splitKey, UPSERT } from "../../server/difference.ts";
import { DataField, UNCHANGED, type Change } from "./field.ts";
import type { DataModel } from "./model.ts";

/** A field whose value is an object, and whose updates merge key by key. */
abstract class MappingField extends DataField {
  protected static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected abstract _fieldFor(key: string, value: unknown): DataField | undefined;

  override difference(given: unknown, current: unknown, change: Change): unknown {
    if (!isData(given)) return super.difference(given, current, change);
    if (!isData(current)) return super.difference(applyDifference({}, given), current, change);
    const difference: Data = {};
    const inner = { ...change, owner: current };
    for (const [key, value] of Object.entries(given)) {
      const [prefix, name] = splitKey(key);
      const field = this._fieldFor(name, value);
      if (!field || value === undefined) continue;
      if (prefix === DELETE) {
        if (this instanceof SchemaField) field.assertValid(undefined, current);
        if (name in current) difference[key] = null;
        continue;
      }
      const result =
        prefix === REPLACE
          ? DataField.prototype.difference.call(field, value, current[name], inner)
          : field.difference(value, current[name], inner);
      if (result !== UNCHANGED)
        difference[!prefix && "documentName" in field && Array.isArray(result) ? UPSERT + name : key] =
          result;
    }
    return Object.keys(difference).length ? difference : UNCHANGED;
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    if (isData(value)) return value;
    return typeof value === "object" && value && "toObject" in value ? (value as DataModel).toObject() : {};
  }
}

export class ObjectField extends MappingField {
  override initialize(value: unknown, _model: DataModel | undefined): unknown {
    return deepClone(value);
  }

  protected _fieldFor(_key: string, value: unknown): DataField {
    return isData(value) ? ANY_OBJECT : ANY_VALUE;
  }
}

const ANY_OBJECT = new ObjectField();
const ANY_VALUE = new DataField({ nullable: true });

export class SchemaField extends MappingField {
  readonly #entries: [string, DataField][];

  constructor(
    readonly fields: Record<string, DataField>,
    options: Data = {},
  ) {
    super(options);
    this.#entries = Object.entries(fields);
    for (const [name, field] of this.#entries) {
      if (field.parent)
        throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
      Object.assign(field, { name, parent: this });
    }
  }

  get(name: string): DataField | undefined {
    return this._fieldFor(name);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  getField(path: string): DataField | undefined {
    const step = (field: DataField | undefined, name: string) =>
      field instanceof SchemaField ? field.get(name) : undefined;
    return path.split(".").reduce(step, this);
  }

  override initialize(value: unknown, model: DataModel | undefined): unknown {
    if (!isData(value)) return value;
    const initialized: Data = {};
    for (const [name, field] of this.#entries) initialized[name] = field.initialize(value[name], model);
    return initialized;
  }

  protected _fieldFor(key: string): DataField | undefined {
    return this.has(key) ? this.fields[key] : undefined;
  }

  protected override _cast(value: unknown): Data {
    const data = super._cast(value);
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.#entries) {
      const cleaned = field.clean(data[name], data);
      if (cleaned !== undefined) data[name] = cleaned;
    }
    return data;
  }

  protected override _validateType(value: Data): void {
    for (const [name, field] of this.#entries) field.assertValid(value[name], value);
  }
}

export class TypedObjectField extends MappingField {
  declare validateKey?: (key: string) => boolean | undefined;

  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super(options);
    element.parent = this;
  }

  override initialize(value: unknown, model: DataModel | undefined): unknown {
    if (!isData(value)) return value;
    const initialized: Data = {};
    for (const key of Object.keys(value)) initialized[key] = this.element.initialize(value[key], model);
    return initialized;
  }

  protected _fieldFor(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }

  protected override _cast(value: unknown): Data {
    const data = super._cast(value);
    for (const key of Object.keys(data)) {
      if (this._fieldFor(key)) data[key] = this.element.clean(data[key], data);
      else delete data[key];
    }
    return data;
  }

  protected override _validateType(value: Data): void {
    for (const entry of Object.values(value)) this.element.assertValid(entry, value);
  }
}
