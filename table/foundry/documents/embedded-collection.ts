import { messageOf, type Data } from "../../common/data.ts";
import { Collection } from "../core/collection.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import type { Document } from "./document.ts";

/** Documents that mirror a stored list. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(
    readonly documentName: DocumentName,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Adds and removes documents to match the list. Those that stay keep their identity. */
  follow(sources: Data[]): this {
    const before = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const id = String(source._id);
      const existing = before.get(id);
      if (existing) existing._source = source;
      if (existing && this.parent?.metadata.preparesChildren) existing.reset();
      const document = existing ?? this.#build(source);
      if (document) this.set(id, document);
    }
    return this;
  }

  /** The same, for a list that has only grown at its end. */
  followGrowth(sources: Data[]): void {
    for (const source of sources.slice(this.size)) {
      const document = this.get(String(source._id)) ?? this.#build(source);
      if (document) this.set(String(source._id), document);
    }
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }

  #build(source: Data): T | undefined {
    const id = String(source._id);
    const { documentClass, parent } = this;
    if (this.invalidDocumentIds.has(id)) return undefined;
    try {
      if (!parent) documentClass.cleanData(source);
      documentClass.schema.assertValid(source, {});
      return new documentClass(source, { parent, pack: parent?.pack, adopt: true }) as T;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${this.documentName} [${id}]: ${messageOf(error)}`);
      return undefined;
    }
  }
}
