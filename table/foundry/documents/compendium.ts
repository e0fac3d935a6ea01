import { delay, pick } from "es-toolkit";
import { deepClone, type Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { network } from "../../server/network.ts";
import { upgradeToV14 } from "../../server/upgrade.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG, getDocumentClass, type DocumentName } from "../core/config.ts";
import { CONST } from "../core/const.ts";
import { game, type PackMetadata } from "../core/game.ts";
import { getProperty, setProperty } from "../core/objects.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** A locked pack. Its own entries are only a cache of the documents that have been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: PackMetadata & Data;
  readonly index = new Collection<Data>();
  readonly folders: Collection<Data>;
  readonly #records: Map<string, Data>;

  constructor(metadata: PackMetadata, records: Data[], folders: Data[]) {
    super();
    this.collection = `${game.system.id}.${metadata.name}`;
    this.documentName = metadata.type as DocumentName;
    this.metadata = { ...metadata, id: this.collection, packageName: game.system.id, packageType: "system" };
    this.folders = new Collection(folders.map((folder) => [String(folder._id), folder]));
    this.#records = new Map(records.map((record) => [String(record._id), record]));
    for (const [id, record] of this.#records) {
      // Nothing promises that a packed scene's background is moved onto a Level.
      if (isV14 && this.documentName !== "Scene") upgradeToV14(this.documentName, record);
      this.index.set(id, { ...pick(record, INDEXED), uuid: this.getUuid(id) });
    }
    this.#indexFields(CONFIG[this.documentName].compendiumIndexFields);
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user.isGM ? 3 : (levels[this.metadata.ownership?.PLAYER ?? "OBSERVER"] ?? 0);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    await delay(network.delay);
    this.#indexFields(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A query matches stored values; a key ending in `__in` takes a list of them. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    await delay(network.delay);
    const matches = (record: Data) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(record, key.slice(0, -4)))
          : getProperty(record, key) === wanted,
      );
    return [...this.#records]
      .filter(([, record]) => matches(record))
      .map(([id, record]) => this.#load(id, record));
  }

  #load(id: string, record: Data): Document {
    const document =
      this.get(id) ?? new (getDocumentClass(this.documentName))(record, { pack: this.collection });
    this.set(id, document);
    return document;
  }

  #indexFields(paths: string[]): void {
    for (const [id, entry] of this.index.entries()) {
      for (const path of paths) {
        const value = getProperty(this.#records.get(id), path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
    }
  }
}
