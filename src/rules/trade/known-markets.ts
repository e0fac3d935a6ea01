import { sortBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { journeyIn } from "../campaign/journey.ts";
import { keyOf } from "../campaign/map/geometry.ts";
import { knownDistances } from "../campaign/map/route.ts";
import { GOODS, type GoodKind } from "../campaign/map/terrain.ts";
import { allSettlements, hasMarket, isPartyIn, type Settlement } from "../campaign/settlement.ts";
import { recordOf } from "../core/records.ts";
import { goodMarket, type GoodMarket } from "./good-market.ts";
import { isStale } from "./market-rolls.ts";

/** One row of the trade book. */
export interface KnownMarket {
  settlement: Settlement;
  goods: Record<GoodKind, GoodMarket>;
  /** From the party, by ways that it has seen. Null where there is no map to tell. */
  hexes: number | null;
  /** Its prices will be rolled again when the party returns. */
  stale: boolean;
}

/** The markets that the party has stood in, nearest first. */
export function knownMarkets(campaign: Campaign): KnownMarket[] {
  const journey = journeyIn(campaign);
  const seen = allSettlements(campaign).filter((place) => place.visited && hasMarket(place));
  const mapped = seen.flatMap(({ hex }) => hex ?? []);
  const distances = journey.at && knownDistances(campaign, journey.at, mapped);
  const markets = seen.map((settlement) => ({
    settlement,
    goods: recordOf(GOODS, (good) => goodMarket(campaign, settlement, good)),
    hexes: isPartyIn(campaign, settlement)
      ? 0
      : ((settlement.hex && distances?.get(keyOf(settlement.hex))) ?? null),
    stale: isStale(campaign, settlement),
  }));
  return sortBy(markets, [({ hexes }) => hexes ?? Infinity, ({ settlement }) => settlement.name]);
}
