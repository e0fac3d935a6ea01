import { otherSide } from "../fields.ts";
import { isOutward, openStep } from "./accordion.ts";
import { waitingFighter, type Battle } from "./battle.ts";
import { pressCharge } from "./charges.ts";
import { isFighting } from "./fighter.ts";
import { wound } from "./harm.ts";
import { checkMorale, endBattle } from "./morale.ts";

export function beginRound(battle: Battle): void {
  battle.round += 1;
  battle.step = 0;
  battle.emit?.({ type: "roundBegan", round: battle.round, outward: isOutward(battle.round) });
}

function sufferAfflictions(battle: Battle): void {
  for (const fighter of battle.fighters) {
    if (!isFighting(fighter)) continue;
    if (fighter.poisoned) wound(battle, fighter, 1, "poison");
    if (fighter.burning) wound(battle, fighter, 1, "burning");
    fighter.burning = false;
  }
}

function endRound(battle: Battle): void {
  if (battle.roundsEnded < battle.round) {
    battle.roundsEnded = battle.round;
    sufferAfflictions(battle);
  }
  checkMorale(battle);
  if (battle.retreating) endBattle(battle, { winner: otherSide(battle.retreating), how: "retreated" });
  if (!battle.outcome) beginRound(battle);
}

/** Carries the fight on from whatever has just happened, until someone must act or answer, or it is over. */
export function proceed(battle: Battle): void {
  pressCharge(battle);
  if (battle.round === 0 || battle.fighters.length === 0) return;
  if (battle.emit && waitingFighter(battle)) return;
  checkMorale(battle);
  while (!battle.outcome && !openStep(battle)) endRound(battle);
}
