import type { Data } from "../../common/data.ts";
import { strict } from "../../common/strict.ts";
import type { Connection } from "../../server/connection.ts";
import type { World } from "../../server/protocol.ts";
import type { CombatTracker } from "../applications/combat-tracker.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Macro } from "../documents/macro.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import type { Combats, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import type { Collection } from "./collection.ts";
import type { Keybindings } from "./keybindings.ts";
import type { Localization } from "./localization.ts";
import type { Notifications } from "./notifications.ts";
import type { Settings } from "./settings.ts";
import type { Socket } from "./socket.ts";
import type { Tooltip } from "./tooltip.ts";
import type { Tours } from "./tour.ts";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  grid?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Game {
  ready: boolean;
  system: Manifest;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection;
  scenes: Scenes;
  combats: Combats;
  combat: Combat | null;
  messages: WorldCollection<ChatMessage>;
  journal: WorldCollection;
  macros: WorldCollection<Macro>;
  tables: WorldCollection;
  folders: WorldCollection;
  collections: Collection<WorldCollection<Document>>;
  packs: Collection<CompendiumCollection>;
  settings: Settings;
  i18n: Localization;
  keybindings: Keybindings;
  socket: Socket;
  tooltip: Tooltip;
  tours: Tours;
  dice3d: unknown;
}

export interface Interface {
  notifications: Notifications;
  combat: CombatTracker;
  hotbar: unknown;
  chat: unknown;
}

/** Start-up fills these in, in Foundry's order, so a member read too early throws. */
export const game = strict("game", {} as Game);
export const ui = strict("ui", {} as Interface);

/** What the stand-in knows and a system may not. */
export const client = { documentsReady: false } as {
  documentsReady: boolean;
  connection: Connection;
  /** This client's copy of the world. Each document's `_source` is a node of it. */
  world: World;
  viewed: Scene | undefined;
};
