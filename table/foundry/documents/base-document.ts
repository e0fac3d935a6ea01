import { asData, type Data } from "../../common/data.ts";
import { strictInstances } from "../../common/strict.ts";
import { COLLECTIONS } from "../../server/protocol.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import { CONST, type OwnershipLevel } from "../core/const.ts";
import { game } from "../core/game.ts";
import { getProperty } from "../core/objects.ts";
import { EmbeddedCollectionField, ForeignDocumentField } from "../data/document-fields.ts";
import { DataModel, type ModelContext } from "../data/model.ts";
import type { Document } from "./document.ts";
import { DocumentCollection } from "./embedded-collection.ts";
import type { User } from "./user.ts";

export type Action = "create" | "update" | "delete";

export interface Metadata {
  name: DocumentName;
  /** Whether a change to it, or to one of its embedded documents, prepares all of them afresh. */
  preparesChildren?: boolean;
}

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Who a document is, what it contains, and who may change it. */
export class BaseDocument extends DataModel {
  static metadata: Metadata;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection>;
  declare flags: Data;

  static get documentName(): DocumentName {
    return this.metadata.name;
  }

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    const choices = this.schema.get("type")?.choices;
    return typeof choices === "function" ? (choices() as string[]) : [];
  }

  get metadata(): Metadata {
    return (this.constructor as typeof BaseDocument).metadata;
  }

  get documentName(): DocumentName {
    return this.metadata.name;
  }

  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const place = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [place, this.documentName, this.id].filter(Boolean).join(".");
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.permission === LEVELS.OWNER;
  }

  get limited(): boolean {
    return this.permission === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.permission >= LEVELS.LIMITED;
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    const ownership = asData(this._source.ownership);
    const level = Number(ownership[user.id] ?? ownership.default ?? LEVELS.INHERIT);
    const inherits = level === LEVELS.INHERIT || this.documentName === "Item";
    return inherits && this.parent ? this.parent.getUserLevel(user) : Math.max(level, LEVELS.NONE);
  }

  testUserPermission(user: User, wanted: OwnershipLevel, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const target = typeof wanted === "number" ? wanted : LEVELS[wanted];
    return exact ? level === target : level >= target;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return user.isGM || this._playerMay(user, action, changes);
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const collection = this.collections[name in COLLECTIONS ? COLLECTIONS[name as DocumentName] : name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  getFlag(scope: string, key: string): unknown {
    assertFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  protected _playerMay(user: User, action: Action, changes: Data): boolean {
    if (action === "update") return this.testUserPermission(user, "OWNER") && !("ownership" in changes);
    return this.parent?.testUserPermission(user, "OWNER") ?? false;
  }

  protected override _configure({ pack }: ModelContext): void {
    const collections: Record<string, DocumentCollection> = {};
    Object.defineProperties(this, { pack: { value: pack ?? null }, collections: { value: collections } });
    for (const [name, field] of this.schema.entries()) {
      if (field instanceof EmbeddedCollectionField) {
        collections[name] = new DocumentCollection(field.documentName, this as BaseDocument as Document);
      }
      const isLive = field instanceof ForeignDocumentField;
      const property = isLive
        ? { get: () => field.resolve(this._source[name]), set() {} }
        : { writable: true };
      Object.defineProperty(this, name, { ...property, enumerable: true, configurable: true });
    }
  }
}

strictInstances(BaseDocument);

export function assertFlagScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}
