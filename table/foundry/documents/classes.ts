import { isV14 } from "../../common/session.ts";
import { strict } from "../../common/strict.ts";
import { CONFIG } from "../core/config.ts";
import { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import type { Document } from "./document.ts";
import { Item } from "./item.ts";
import { Macro } from "./macro.ts";
import { MODES } from "./message-modes.ts";
import { Folder, JournalEntry, JournalEntryPage, Setting } from "./plain-documents.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { Scene } from "./scene.ts";
import {
  DrawingDocument,
  Level,
  NoteDocument,
  RegionDocument,
  TileDocument,
  WallDocument,
} from "./scenery.ts";
import { TokenDocument } from "./token.ts";
import { User } from "./user.ts";

/** By the names that they have as globals. */
export const DOCUMENT_CLASSES: Record<string, typeof Document> = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TileDocument,
  TokenDocument,
  User,
  WallDocument,
  ...(isV14 ? { Level } : {}),
};

export function configureDocuments(): void {
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const { documentName } = documentClass;
    CONFIG[documentName] = strict(`CONFIG.${documentName}`, {
      documentClass,
      dataModels: {},
      typeLabels: {},
    });
  }
  if (isV14) Object.assign(CONFIG.ChatMessage, { modes: MODES });
  else Object.assign(CONFIG.Dice, { rollModes: MODES });
}
