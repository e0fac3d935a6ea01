import type { Data } from "../common/data.ts";

/** The key under which a world, or a parent document, keeps each kind of document. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Drawing: "drawings",
  File: "files",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Level: "levels",
  Macro: "macros",
  Note: "notes",
  Region: "regions",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Tile: "tiles",
  Token: "tokens",
  User: "users",
  Wall: "walls",
} as const;

export type StoredName = keyof typeof COLLECTIONS;

/** Lists of stored documents, by collection. */
export type World = Data;

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: StoredName;
  parentUuid: string | null;
  /** Whole documents, differences or bare ids; each has an `_id`. */
  entries: Data[];
  options: Data;
}

/** Operations that happened together, at one place in the world's single order of writes. */
export interface Commit {
  sequence: number;
  userId: string;
  operations: Operation[];
}

export type Broadcast =
  | { kind: "commit"; commit: Commit }
  | { kind: "event"; name: string; data: unknown; senderId: string; after: number }
  | { kind: "joined"; tab: string }
  | { kind: "replaced" };
