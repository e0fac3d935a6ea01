import { asList, type Data } from "../../common/data.ts";
import { applyOperation } from "../../server/apply.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { CONST } from "../core/const.ts";
import { game } from "../core/game.ts";
import { DocumentIdField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import type { Action, Metadata } from "./base-document.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { identity, image, number, stats, text, toggle, typed, type Schema } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const PLAYERS_MAY_CHANGE = ["initiative", "flags", "system"];

/** Works out where the current combatant will stand after the write, so that `turn` moves with them. */
async function keepCurrentCombatant(
  _documents: unknown,
  options: Data,
  _user: User,
  entries: Data[],
): Promise<undefined> {
  const combat = options.parent as Combat;
  const current = combat.combatant?.id;
  if (!current || typeof options.combatTurn === "number") return;
  const source = combat.toObject();
  const action = options.action as Action;
  applyOperation(source, { action, entries, documentName: "Combatant", parentUuid: null, options: {} });
  const { turns } = new (getDocumentClass("Combat"))(source, { adopt: true }) as Combat;
  const index = turns.findIndex(({ id }) => id === current);
  const turn =
    index >= 0 ? index : Math.min(combat.turn ?? 0, Math.max(asList(source.combatants).length - 1, 0));
  if (turn !== combat.turn) options.combatTurn = turn;
}

export class Combatant extends Document {
  static override metadata: Metadata = { name: "Combatant" };
  static override _preCreateOperation = keepCurrentCombatant;
  static override _preUpdateOperation = keepCurrentCombatant;
  static override _preDeleteOperation = keepCurrentCombatant;
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: toggle(),
      defeated: toggle(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  protected override _playerMay(user: User, action: Action, changes: Data): boolean {
    const mayChange = Object.keys(changes).every((key) => PLAYERS_MAY_CHANGE.includes(key));
    return action !== "delete" && mayChange && this.testUserPermission(user, "OWNER");
  }
}
