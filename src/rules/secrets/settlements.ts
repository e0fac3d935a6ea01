import { mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { hexOfSettlement, settlementOf, type Settlement } from "../campaign/settlement.ts";
import { onlyKnown, type Viewer } from "./viewer.ts";

/** A lair is a feature of its hex, and so is unknown while the GM hides that hex. */
function asKnown(campaign: Campaign, stored: Settlement): Settlement {
  const hex = hexOfSettlement(campaign, stored);
  if (!hex || hex.sight === "explored") return settlementOf(campaign, stored.id);
  return {
    ...stored,
    terrain: hex.terrain,
    lair: null,
    representative: stored.size === "ruins" ? null : stored.representative,
  };
}

/** A player knows the settlements that a party has been to, and any that the GM has shown to them. */
export function knownSettlements(campaign: Campaign, viewer: Viewer): Campaign {
  const known = onlyKnown(campaign.settlements, ({ id, visited }) => visited || viewer.sees(id));
  return { ...campaign, settlements: mapValues(known, (place) => asKnown(campaign, place)) };
}
