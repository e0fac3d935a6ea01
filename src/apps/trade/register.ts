import { knownCampaign } from "../../commands/known.ts";
import { mayLead } from "../../commands/permissions.ts";
import { actorFor } from "../../documents/actor.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { hasMarket, settlementHere } from "../../rules/campaign/settlement.ts";
import type { Id } from "../../rules/core/actor.ts";
import { watchCampaign } from "../base/campaign-watch.ts";
import { registerActorSheet } from "../base/register-sheet.ts";
import { isGuided } from "../learn/open.ts";
import { openSettlement } from "./open.ts";
import { SettlementSheet } from "./sheet.ts";

/** The sheet opens for the GM and everyone in the party as it arrives. */
function arrive(campaign: Campaign): void {
  const place = settlementHere(campaign);
  // An empty ruin on the road is no reason to cover the map.
  if (place && mayLead(campaign) && (!place.hex || hasMarket(place))) openSettlement(place.id);
}

function leave(settlement: Id): void {
  const sheet = actorFor(settlement)?.sheet;
  if (sheet instanceof SettlementSheet && sheet.rendered && !sheet.editing) void sheet.close();
}

/** Turning to another party is no arrival, so it opens and closes nothing. */
function followParty(): void {
  const placeIn = (campaign: Campaign) => ({
    party: campaign.focus.party,
    settlement: settlementHere(campaign)?.id,
    onMap: journeyIn(campaign).at !== null,
  });
  let last = placeIn(knownCampaign());
  watchCampaign(() => {
    const campaign = knownCampaign();
    const [was, now] = [last, placeIn(campaign)];
    last = now;
    if (now.settlement === was.settlement || (was.party && was.party !== now.party)) return;
    if (was.settlement) leave(was.settlement);
    // A GM who sets out from the welcome sees the map first.
    const setsOut = !was.onMap && now.onMap && game.user.isGM && isGuided();
    if (!setsOut) arrive(campaign);
  });
}

export function registerTrade(): void {
  registerActorSheet("settlement", SettlementSheet, "Trade.sheet");
  Hooks.once("ready", followParty);
}
