import type { Campaign } from "../campaign.ts";
import { GEM_VALUE } from "../debt/treasure.ts";
import { adjusted } from "./haggling.ts";
import { offers, settlementHere } from "./settlement.ts";

export const JEWELERS_PRICE = adjusted(GEM_VALUE, 20);

/** What a gem fetches where the party is. */
export function gemPrice(campaign: Campaign): number {
  const here = settlementHere(campaign);
  return here && offers(here, "jeweler") ? JEWELERS_PRICE : GEM_VALUE;
}
