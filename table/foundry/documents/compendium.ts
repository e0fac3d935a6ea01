import { delay, pick } from "es-toolkit";
import { type Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { network } from "../../server/network.ts";
import { upgradeToV14 } from "../../server/upgrade.ts";
import { Collection } from "../core/collection.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import { CONST } from "../core/const.ts";
import { game, type PackMetadata } from "../core/game.ts";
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

  async getDocument(id: string): Promise<Document | undefined> {
    const record = this.#records.get(id);
    if (!this.has(id)) await delay(network.delay);
    return record && this.#load(id, record);
  }

  async getDocuments(): Promise<Document[]> {
    await delay(network.delay);
    return [...this.#records].map(([id, record]) => this.#load(id, record));
  }

  #load(id: string, record: Data): Document {
    const document =
      this.get(id) ?? new (getDocumentClass(this.documentName))(record, { pack: this.collection });
    this.set(id, document);
    return document;
  }
}
