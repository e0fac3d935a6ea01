import { clamp, sortBy, sumBy } from "es-toolkit";
import type { Ambition, AmbitionStep, Mark } from "../campaign/ambition.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { SKILLS } from "../campaign/skills.ts";
import { tierOf } from "../character/vocation.ts";
import { debtOf } from "../debt/ledger.ts";
import { standingIn } from "../living-points/standing.ts";
import type { Goal } from "./catalog.ts";

export function stepsOf({ steps }: Ambition): (AmbitionStep & { key: string })[] {
  return sortBy(
    Object.entries(steps).map(([key, step]) => ({ ...step, key })),
    ["order"],
  );
}

export function markedOn({ marks }: AmbitionStep): number {
  return sumBy(Object.values(marks), ({ amount }) => amount);
}

function readNow(campaign: Campaign, character: Character, goal: Goal): number {
  if (goal === "clear") return Number(debtOf(campaign, character) <= 0);
  if (goal === "tier") return tierOf(character);
  if (goal === "standing")
    return Math.max(0, ...Object.values(campaign.settlements).map((town) => standingIn(campaign, town)));
  const skill = SKILLS.find((one) => one === goal);
  return skill ? character.skills[skill].rank : 0;
}

/** From 0 to the step's count. */
export function progressOn(campaign: Campaign, character: Character, step: AmbitionStep): number {
  return clamp(markedOn(step) + readNow(campaign, character, step.goal), 0, step.count);
}

export function stepsLeft(campaign: Campaign, character: Character, ambition: Ambition): number {
  return stepsOf(ambition).filter((step) => progressOn(campaign, character, step) < step.count).length;
}

export function hasReachedAmbition(campaign: Campaign, character: Character): boolean {
  const { ambition } = character;
  return !!ambition && stepsOf(ambition).length > 0 && stepsLeft(campaign, character, ambition) === 0;
}

/** The mark that finished a step, if marks have. */
export function finishingMark(step: AmbitionStep): Mark | undefined {
  let total = 0;
  if (markedOn(step) < step.count) return undefined;
  return sortBy(Object.values(step.marks), ["day", "entry"]).find(
    ({ amount }) => (total += amount) >= step.count,
  );
}
