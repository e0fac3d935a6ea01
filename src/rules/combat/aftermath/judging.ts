import { isFighting, type Plight } from "../../campaign/combatant.ts";
import { rollDigits, type Dice, type Rolled } from "../../core/dice.ts";
import { gotAway, type Chase } from "../../house-points/chase.ts";
import type { ArmorWeight } from "../../items/armor.ts";
import { opponentsOf, type Battle } from "../engine/battle.ts";
import { isDowned, type Fighter } from "../engine/fighter.ts";
import type { Fate, FateRoll } from "./verdicts.ts";

const NEEDS = { escape: 3, survival: 4 } as const;

const RANSOM_FOR_ARMOR: Record<ArmorWeight, number> = { none: 0, light: 0, medium: 10, heavy: 20 };

const SEALED: Partial<Record<Plight, Fate>> = {
  scattered: "escapes",
  slain: "dies",
  eaten: "eaten",
  thrall: "thrall",
};

type Ruling = Pick<FateRoll, "lot" | "roll">;

function test(battle: Battle, kind: keyof typeof NEEDS, pass: Fate, fail: Fate): Ruling {
  const die = battle.dice.d6();
  const passed = die >= NEEDS[kind];
  return { lot: passed ? pass : fail, roll: { test: kind, die, needs: NEEDS[kind], passed } };
}

/** A hidden fighter is left out, since the answer would give it away. */
function areAllBeasts(winners: Fighter[]): boolean {
  const seen = winners.filter(({ hidden }) => !hidden);
  return seen.length > 0 && seen.every(({ traits }) => traits.beast);
}

/** What the winners do with one whom they catch. */
function fateIfCaught(battle: Battle, fighter: Fighter): Fate {
  const winners = opponentsOf(battle, fighter).filter(isFighting);
  if (winners.some(({ traits }) => traits.devours)) return "eaten";
  if (fighter.isCharacter) return areAllBeasts(winners) ? "dropsGoods" : "captured";
  return fighter.traits.ransomed && fighter.side === "enemies" ? "captured" : "released";
}

/** The party's side runs in bands, and one who was hidden when the chase began is in none. */
function isInChase({ prey, runners }: Chase, { creature }: Fighter): boolean {
  return prey === "enemies" || runners.some(({ who }) => who.includes(creature));
}

function rule(battle: Battle, fighter: Fighter, chase: Chase | null): Ruling {
  const winner = battle.outcome?.winner;
  const lost = !!winner && winner !== fighter.side;
  const sealed = SEALED[fighter.plight];
  if (sealed) return { lot: sealed, roll: null };
  const taken = lost ? fateIfCaught(battle, fighter) : "wakes";
  if (isDowned(fighter)) {
    if (taken === "eaten") return { lot: taken, roll: null };
    return fighter.traits.diesWhenDowned
      ? { lot: "dies", roll: null }
      : test(battle, "survival", taken, "dies");
  }
  if (!lost) return { lot: "stands", roll: null };
  if (chase && isInChase(chase, fighter))
    return { lot: gotAway(chase, fighter) ? "escapes" : taken, roll: null };
  return test(battle, "escape", "escapes", taken);
}

function rollRansom(dice: Dice, fighter: Fighter, fate: Fate): Rolled | null {
  if (fate !== "captured" || !fighter.isCharacter) return null;
  const ransom = rollDigits(dice, 2);
  ransom.total += RANSOM_FOR_ARMOR[fighter.weight];
  return ransom;
}

/** Rolls what becomes of one fighter. A finished `chase` stands in for the roll to escape. */
export function rollFate(battle: Battle, fighter: Fighter, chase: Chase | null): FateRoll {
  const { lot, roll } = rule(battle, fighter, chase);
  return {
    who: fighter.creature,
    side: fighter.side,
    roll,
    lot,
    ransom: rollRansom(battle.dice, fighter, lot),
  };
}

/** If a character would die in a lost fight, those who got away may give up, so that the mercy rule holds. */
export function offerGivingUp(battle: Battle, verdicts: FateRoll[]): FateRoll[] {
  const characters = new Map(
    battle.players.filter(({ isCharacter }) => isCharacter).map((fighter) => [fighter.creature, fighter]),
  );
  const someoneDies = verdicts.some(({ who, lot }) => lot === "dies" && characters.has(who));
  if (battle.outcome?.winner !== "enemies" || !someoneDies) return verdicts;
  return verdicts.map((verdict) => {
    const runner = verdict.lot === "escapes" && characters.get(verdict.who);
    if (!runner) return verdict;
    const givingUp = fateIfCaught(battle, runner);
    if (givingUp === "eaten") return verdict;
    // The dice have a name, so that they stay this runner's when someone else rolls again.
    const dice = { d6: () => battle.dice.d6(`ransom ${verdict.who}`) };
    return { ...verdict, givingUp, ransom: rollRansom(dice, runner, givingUp) };
  });
}
