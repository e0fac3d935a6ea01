import { sumBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { Skill } from "../campaign/skills.ts";
import { rollSum } from "../core/dice.ts";
import type { Play } from "../core/play.ts";
import { helpBonus, helpFor } from "./help.ts";
import { totalOf, type Modifier } from "./overlap.ts";

/** Whatever bears on one test besides rank, equipment and help. */
export interface Circumstances {
  modifiers?: readonly Modifier[];
  toPass?: number;
  toFail?: number;
}

/** What effects and circumstances add to rank and equipment, and what assistance adds after them. */
export function extrasOf(
  campaign: Campaign,
  character: Character,
  skill: Skill,
  equipped: number,
  modifiers: readonly Modifier[],
): { modifier: number; help: number } {
  const boosts = character.boosts.filter(({ roll }) => roll === skill);
  const bonus = totalOf(campaign.settings, [{ source: "item", amount: equipped }, ...boosts, ...modifiers]);
  const offered = sumBy(helpFor(campaign, character, skill), (help) => help.bonus);
  return { modifier: bonus - equipped, help: helpBonus(offered, character.skills[skill].rank + bonus) };
}

/** Throws one die and any second chances, and keeps the best of those to pass unless one to fail is worse. */
export function throwTest({ campaign, dice }: Play, { toPass = 0, toFail = 0 }: Circumstances) {
  // Overlapping, they cancel one for one, and any surplus is worth one die.
  const [better, worse] = campaign.settings.overlappingEffects
    ? [Number(toPass > toFail), Number(toFail > toPass)]
    : [toPass, toFail];
  const { faces } = rollSum(dice, 1 + better + worse);
  return { faces, kept: Math.max(Math.min(...faces.slice(0, 1 + better)), ...faces.slice(1 + better)) };
}
