import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export const stateOf = ({ round, turn, combatant }: Combat): TurnState => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

/** The token that wears the turn marker. It stays there until it is told to move. */
export const turnMarker: { tokenId: string | null } = { tokenId: null };

/** Walks forwards through every turn and round between two states, the skipped ones included. */
async function walk(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    const isNew = round > from.round;
    const isLast = round === to.round;
    if (isNew) await combat._onStartRound({ round, skipped: !isLast });
    const first = isNew ? 0 : (from.turn ?? 0);
    const last = isLast ? (to.turn ?? -1) : turns.length - 1;
    for (const [offset, combatant] of turns.slice(first, last + 1).entries()) {
      const turn = first + offset;
      const isOrigin = !isNew && turn === from.turn;
      const isGoal = isLast && turn === to.turn;
      if (!isOrigin) await combat._onStartTurn(combatant, { round, turn, skipped: !isGoal });
      if (!isGoal) await combat._onEndTurn(combatant, { round, turn, skipped: !isOrigin });
    }
    if (!isLast) await combat._onEndRound({ round, skipped: isNew });
  }
}

/** The events run in every tab of the active GM, and nowhere else. */
export async function runTurnEvents(combat: Combat): Promise<void> {
  const { previous, current, started } = combat;
  if (!started) return;
  if (game.user.isActiveGM) await walk(combat, previous, current);
  Hooks.callAll("combatTurnChange", combat, previous, current);
}
