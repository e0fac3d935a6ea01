import { whyFightBlocks } from "../campaign/busy.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { openEncounters } from "../campaign/privacy.ts";
import { hasMarket, isPartyIn, offers, settlementOf, type Settlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { forbid, forbidIf, type Play } from "../core/play.ts";
import { friendsServeAs, whyTurnedAway } from "../living-points/standing.ts";
import type { TradeRefusal } from "./events.ts";
import { rerollMarket } from "./market-rolls.ts";
import type { Occupation } from "./occupations.ts";

/** One character's business in a settlement. */
export interface Visit {
  settlement: Id;
  who: Id;
}

/** A sheet can stay open after the party has moved on; nothing can be done there until it returns. */
export function whyCannotDeal(campaign: Campaign, place: Settlement): Refusal | undefined {
  if (!isPartyIn(campaign, place)) return { reason: "partyElsewhere", settlement: place.id };
  const isGuarded = openEncounters(campaign).some(({ kind }) => kind === "guards");
  return whyFightBlocks(campaign) ?? (isGuarded ? { reason: "wayBarred", band: "guards" } : undefined);
}

export function visit(play: Play, id: Id): Settlement {
  const settlement = settlementOf(play.campaign, id);
  forbidIf(play, whyCannotDeal(play.campaign, settlement));
  return settlement;
}

export function whyNoMarket(place: Settlement): TradeRefusal | undefined {
  if (hasMarket(place)) return undefined;
  return { reason: place.lair === "cyclops" ? "marketSeized" : "marketDeserted", settlement: place.id };
}

export function visitMarket(play: Play, id: Id): Settlement {
  const settlement = visit(play, id);
  forbidIf(play, whyNoMarket(settlement));
  if (settlement.rolledOn === 0) rerollMarket(play, settlement);
  return settlement;
}

export function visitOccupation(play: Play, id: Id, occupation: Occupation): Settlement {
  const settlement = visit(play, id);
  if (!offers(settlement, occupation) && !friendsServeAs(play.campaign, settlement, occupation))
    forbid(play, { reason: "noSuchOccupation", settlement: id, occupation });
  forbidIf(play, whyTurnedAway(play.campaign, settlement, occupation));
  return settlement;
}
