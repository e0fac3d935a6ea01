import { isEmptyObject, mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";

/** Players know that the GM is preparing something, but not what has been rolled for it. */
export function knownNarration(campaign: Campaign): Campaign {
  if (!Object.values(campaign.parties).some(({ narration }) => narration)) return campaign;
  const parties = mapValues(campaign.parties, (party) =>
    party.narration ? { ...party, narration: { ...party.narration, die: 0, seed: 0, pursuers: [] } } : party,
  );
  return { ...campaign, parties };
}

/** Where the GM's tables hold, and what they are called, would tell what is to come. */
export function knownRegions(campaign: Campaign): Campaign {
  return isEmptyObject(campaign.regions) ? campaign : { ...campaign, regions: {}, tables: {} };
}
