import type { Id } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { tierOf } from "../character/vocation.ts";
import type { EventOf, GameEvent } from "../events.ts";

export const REROLL_WAYS = ["debt", "corruption"] as const;

export type RerollWay = (typeof REROLL_WAYS)[number];

export const REROLL_DEBT_PER_TIER = 20;

export interface FailedTest {
  who: Id;
  test: "skill" | "strike" | "save" | "escape" | "survival";
  face: number;
}

/** The test that an event tells of, if it was rolled and failed. */
function failureIn(event: GameEvent): FailedTest | undefined {
  switch (event.type) {
    case "tested":
      return event.passed || event.die === null
        ? undefined
        : { who: event.who, test: "skill", face: event.die };
    case "struck":
    case "weaponRolled":
      return event.hit ? undefined : { who: event.who, test: "strike", face: event.die };
    case "saveRolled":
      return event.saved ? undefined : { who: event.who, test: "save", face: event.die };
    default:
      return undefined;
  }
}

export function rerollPrice(character: Character): number {
  return REROLL_DEBT_PER_TIER * Math.max(1, tierOf(character));
}

/** A skill rolls low, so its worst face is the 6; every other test's is the 1. */
function waysToReroll({ settings }: Campaign, { test, face }: FailedTest): RerollWay[] {
  const pastBuying = test === "survival" || face === (test === "skill" ? 6 : 1);
  const open = { debt: settings.rerollForDebt && !pastBuying, corruption: settings.rerollForCorruption };
  return REROLL_WAYS.filter((way) => open[way]);
}

/** What a character is offered for the test that was just thrown. `faces` is every die so far. */
export function offerFor(
  campaign: Campaign,
  event: GameEvent,
  faces: readonly number[],
): EventOf<"rerollOffered"> | undefined {
  const failed = failureIn(event);
  const character = failed && campaign.characters[failed.who];
  if (!failed || !character) return undefined;
  const ways = waysToReroll(campaign, failed);
  const die = faces.lastIndexOf(failed.face);
  return ways.length
    ? { type: "rerollOffered", ...failed, die, ways, price: rerollPrice(character) }
    : undefined;
}
