import type { Campaign } from "../campaign/campaign.ts";
import { offers, settlementHere } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import type { Play } from "../core/play.ts";
import { takeGems } from "../debt/gems.ts";
import { addDebt } from "../debt/ledger.ts";
import { GEM_VALUE } from "../debt/treasure.ts";
import { adjusted } from "./haggling.ts";

export const JEWELERS_PRICE = adjusted(GEM_VALUE, 20);

/** What a gem fetches where the party is. */
function gemPrice(campaign: Campaign): number {
  const here = settlementHere(campaign);
  return here && offers(here, "jeweler") ? JEWELERS_PRICE : GEM_VALUE;
}

export function sellGems(play: Play, { who, count }: { who: Id; count: number }): void {
  const price = gemPrice(play.campaign);
  addDebt(play, takeGems(play, who, count), -count * price, { reason: "gems", count });
}
