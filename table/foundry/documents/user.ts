import type { Data } from "../../common/data.ts";
import { CONST } from "../core/const.ts";
import { client, game } from "../core/game.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { ObjectField } from "../data/mapping-fields.ts";
import { ColorField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import type { Action, Metadata } from "./base-document.ts";
import { Document } from "./document.ts";
import type { Token } from "./placeable.ts";
import { identity, image, integer, name, type Schema } from "./schema.ts";

const ROLES = CONST.USER_ROLES;
export const HOTBAR_SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

/** The lowest role that has each permission by default. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export class User extends Document {
  static override metadata: Metadata = { name: "User" };
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string | null>;
  readonly targets = new Set<Token>();
  /** As far as this client has heard. */
  active = client.connection.presence.has(this.id);

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: name(),
      role: integer(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      color: new ColorField(),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
  }

  async assignHotbarMacro(macro: Document | null, slot?: number | string): Promise<unknown> {
    const place = slot ?? HOTBAR_SLOTS.find((candidate) => !this.hotbar[candidate]);
    if (!place) throw new Error("No available Hotbar slot exists");
    return this.update({ hotbar: { [place]: macro?.id ?? null } });
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }

  protected override _playerMay(user: User, action: Action, changes: Data): boolean {
    return action === "update" && user === this && !("role" in changes);
  }
}
