import { asData, asList, isData, randomID, type Data } from "../../common/data.ts";
import { CONFIG, getDocumentClass, type DocumentName } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Document } from "../documents/document.ts";
import { DataField, UNCHANGED, type Change } from "./field.ts";
import { ObjectField, SchemaField } from "./mapping-fields.ts";
import { DataModel } from "./model.ts";
import { DocumentIdField } from "./value-fields.ts";

/** `system`: checked by the data model registered for the document's type, if there is one. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  #model(owner: Data | undefined): typeof DataModel | undefined {
    const model = CONFIG[this.documentName].dataModels[String(owner?.type)];
    if (model) model.schema.name = "system";
    return model;
  }

  override clean(given: unknown, owner: Data): unknown {
    const data = asData(super.clean(given, owner));
    const model = this.#model(owner);
    return model ? model.cleanData(data) : data;
  }

  override assertValid(value: unknown, owner: Data): void {
    this.#model(owner)?.schema.assertValid(value, owner);
  }

  override difference(given: unknown, current: unknown, change: Change): unknown {
    const model = this.#model(change.owner);
    if (!model || !isData(given)) return super.difference(given, current, change);
    return model.schema.difference(given, current, change);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.#model(parent._source);
    return Model ? new Model(asData(value), { parent, adopt: true }) : super.initialize(value, parent);
  }
}

/** Embedded documents. Their collection validates each, so that one bad item does not hide its actor. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }

  /** Documents written through their parent merge by id. */
  override difference(given: unknown, current: unknown, change: Change): unknown {
    const { schema } = getDocumentClass(this.documentName);
    const entries = asList(given).flatMap((entry) => {
      const existing = asList(current).find(({ _id }) => _id === entry._id);
      if (!existing) return [schema.checked(this.#cleanEntry(entry), {})];
      const difference = schema.difference(entry, existing, change);
      return isData(difference) ? [{ ...difference, _id: entry._id }] : [];
    });
    return entries.length ? entries : UNCHANGED;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return (parent as Document).getEmbeddedCollection(this.documentName).follow(asList(value));
  }

  protected override _cast(value: unknown): Data[] {
    return asList(value).map((entry) => this.#cleanEntry(entry));
  }

  #cleanEntry(entry: Data | DataModel): Data {
    const model = getDocumentClass(this.documentName);
    const source = model.cleanData(entry instanceof DataModel ? entry.toObject() : entry);
    source._id ??= randomID();
    return source;
  }
}

/** An id that reads as the world document that it names, or as null once that is gone. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly target: DocumentName,
    options: Data = {},
  ) {
    super(options);
  }

  resolve(id: unknown): Document | null {
    return game.collections.get(this.target)?.get(String(id)) ?? null;
  }
}

/** A model nested in another, such as an actor's prototype token. */
export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent: DataModel | undefined): unknown {
    return isData(value) ? new this.model(value, { parent, adopt: true }) : value;
  }
}
