import type { Id } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { itemsOfType } from "../items/item.ts";
import type { Play } from "../play.ts";

export const REROLL_WAYS = ["debt", "corruption"] as const;

export type RerollWay = (typeof REROLL_WAYS)[number];

/** A skill rolls low; every other test rolls high. */
export type TestKind = "skill" | "strike" | "save" | "escape" | "survival" | "other";

export const REROLL_DEBT_PER_TIER = 20;

export interface FailedTest {
  who: Id;
  test: TestKind;
  face: number;
}

export function rerollPrice(character: Character): number {
  return REROLL_DEBT_PER_TIER * Math.max(1, ...itemsOfType(character, "vocation").map(({ tier }) => tier));
}

function waysToReroll({ settings }: Campaign, { test, face }: FailedTest): RerollWay[] {
  const pastBuying = test === "survival" || face === (test === "skill" ? 6 : 1);
  const open = { debt: settings.rerollForDebt && !pastBuying, corruption: settings.rerollForCorruption };
  return REROLL_WAYS.filter((way) => open[way]);
}

/** To be called straight after a test is failed, before another die is thrown. Foes are offered nothing. */
export function offerReroll(play: Play, failed: FailedTest): void {
  const ways = waysToReroll(play.campaign, failed);
  const character = ways.length > 0 && play.campaign.characters[failed.who];
  const die = play.dice.faces?.lastIndexOf(failed.face);
  if (!character || die === undefined) return;
  play.emit({ type: "rerollOffered", ...failed, die, ways, price: rerollPrice(character) });
}
