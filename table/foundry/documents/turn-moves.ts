import type { Data } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import type { Combat } from "./combat.ts";

const firstToAct = ({ turns, settings }: Combat, from: number): number =>
  turns.findIndex((combatant, index) => index >= from && !(settings.skipDefeated && combatant.isDefeated));

/** Runs on the client that clicked, a player's too. */
async function moveTo(combat: Combat, hook: string, changes: Data, direction: number): Promise<void> {
  const options = { direction };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
}

export const startCombat = (combat: Combat): Promise<void> =>
  moveTo(combat, "combatStart", { round: 1, turn: 0 }, 1);

export function nextTurn(combat: Combat): Promise<unknown> {
  const turn = combat.started ? firstToAct(combat, (combat.turn ?? -1) + 1) : -1;
  return turn < 0 ? combat.nextRound() : moveTo(combat, "combatTurn", { round: combat.round, turn }, 1);
}

export function previousTurn(combat: Combat): Promise<unknown> {
  const { round, turn } = combat;
  return turn ? moveTo(combat, "combatTurn", { round, turn: turn - 1 }, -1) : combat.previousRound();
}

/** Picks its index from the order of the round that is ending. */
export function nextRound(combat: Combat): Promise<void> {
  const turn = combat.turn === null ? null : Math.max(firstToAct(combat, 0), 0);
  return moveTo(combat, "combatRound", { round: combat.round + 1, turn }, 1);
}

export async function previousRound(combat: Combat): Promise<void> {
  const turn = combat.round <= 1 || combat.turn === null ? null : Math.max(combat.turns.length - 1, 0);
  if (combat.started) await moveTo(combat, "combatRound", { round: combat.round - 1, turn }, -1);
}
