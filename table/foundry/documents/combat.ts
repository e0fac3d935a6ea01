import { isEqual } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { ModelContext } from "../data/model.ts";
import { BaseCombat } from "./base-combat.ts";
import type { Action } from "./base-document.ts";
import { changes } from "./changes.ts";
import type { Combatant } from "./combatant.ts";
import { runTurnEvents, stateOf, turnMarker, type TurnState } from "./turn-events.ts";
import type { User } from "./user.ts";

/** It has no way of its own to start or to pass the turn, since the system replaces each. */
export class Combat extends BaseCombat {
  /** Sorted on each client when combatants change, and not when only the round does. */
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    if (!this.turns.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = stateOf(this);
    return this.turns;
  }

  async activate(): Promise<unknown> {
    return this.update({ active: true });
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _canChangeRound(user: User): boolean {
    return this.combatant?.testUserPermission(user, "OWNER") ?? false;
  }

  _canChangeTurn(user: User): boolean {
    return this.combatant?.testUserPermission(user, "OWNER") ?? false;
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  override async _preUpdate({ scene }: Data): Promise<undefined> {
    if (scene && scene !== this._source.scene && this.combatants.some(({ sceneId }) => sceneId !== scene))
      throw new Error("A Combat cannot be linked to a Scene that lacks some of its Combatants.");
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#deactivateOthers();
  }

  /** The server has already switched off whichever combat was active before. */
  #deactivateOthers(): void {
    if (this.active) for (const other of game.combats) if (other.active && other !== this) other.reset();
  }

  /** A turn is news only if it differs from `current`, which any call of `setupTurns` has overwritten. */
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) this.#deactivateOthers();
    const prior = this.current;
    if ("combatants" in changed) this.setupTurns();
    this.current = stateOf(this);
    if (isEqual(prior, this.current)) return;
    this.previous = prior;
    this._updateTurnMarkers();
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._updateTurnMarkers();
  }

  _manageTurnEvents(): Promise<void> {
    return runTurnEvents(this);
  }

  _updateTurnMarkers(): void {
    if (this !== game.combat && game.combat) return game.combat._updateTurnMarkers();
    const tokenId = this.started && game.combat ? (this.combatant?.tokenId ?? null) : null;
    if (tokenId === turnMarker.tokenId) return;
    turnMarker.tokenId = tokenId;
    changes.dispatchEvent(new CustomEvent("Token"));
  }

  override _onCreateDescendantDocuments(): void {
    this.setupTurns();
  }

  override _onUpdateDescendantDocuments(): void {
    this.setupTurns();
  }

  override _onDeleteDescendantDocuments(): void {
    this.setupTurns();
  }

  protected override _playerMay(user: User, action: Action, changes: Data): boolean {
    const may: Data = { round: this._canChangeRound(user), turn: this._canChangeTurn(user) };
    return action === "update" && Object.keys(changes).every((key) => may[key]);
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this.turns = [];
    this.current = this.previous = { round: 0, turn: null, combatantId: null, tokenId: null };
  }
}

// Whoever deletes a scene then deletes the combats that are linked to it.
Hooks.on("deleteScene", (scene: { id: string }, _options: Data, userId: string) => {
  const linked = game.combats.filter(({ _source }) => _source.scene === scene.id);
  if (userId === game.user.id) for (const combat of linked) void combat.delete();
});
