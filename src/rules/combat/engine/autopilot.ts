import { markerOf } from "./accordion.ts";
import { takeAction } from "./actions.ts";
import { waitingFighter, type Battle } from "./battle.ts";
import { answerUnasked } from "./blows.ts";
import type { Fighter } from "./fighter.ts";
import { beginRound, proceed } from "./rounds.ts";
import { chooseAction } from "./tactics/choice.ts";

/** A fight is undecided after this many rounds. */
export const MAX_ROUNDS = 100;

/** Plays every turn until the fight ends, someone has a choice, or the turn is one that it may not play. */
export function autoplay(battle: Battle, plays: (fighter: Fighter) => boolean, lastRound: number): void {
  while (!battle.outcome && battle.round <= lastRound && !(battle.emit && waitingFighter(battle))) {
    const fighter = markerOf(battle);
    if (!fighter || !plays(fighter)) return;
    takeAction(battle, fighter, chooseAction(battle, fighter));
  }
}

/** Answers every waiting blow as if nobody could be asked. */
export function answerAll(battle: Battle): void {
  for (const fighter of battle.fighters) {
    const { pending } = fighter;
    fighter.pending = null;
    if (pending) answerUnasked(battle, fighter, pending);
  }
}

export const everyone = (): boolean => true;

/** From wherever it stands, with nobody to ask. */
export function fightToTheEnd(battle: Battle): void {
  answerAll(battle);
  if (battle.round === 0) beginRound(battle);
  const lastRound = battle.round + MAX_ROUNDS - 1;
  proceed(battle);
  autoplay(battle, everyone, lastRound);
}

/** An undecided fight is left at the start of a round that nobody plays. */
export function roundsFought({ round, outcome }: Battle): number {
  return outcome ? round : round - 1;
}

/** A foe on the players' side is still the GM's to play. */
export function isTheGms({ side, isCharacter }: Fighter): boolean {
  return side === "enemies" || !isCharacter;
}
