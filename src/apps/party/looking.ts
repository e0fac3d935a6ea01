import { cardById } from "../../commands/card-record.ts";
import { knownCampaign } from "../../commands/known.ts";
import { lookAtParty } from "../../commands/own-focus.ts";
import { mayLead } from "../../commands/permissions.ts";
import { focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import { tellWatchers } from "../base/campaign-watch.ts";
import { closest } from "../base/dom.ts";

/** Whether this user has a say in what that party does. */
export function mayLeadParty(campaign: Campaign, party: Id): boolean {
  return party in campaign.parties && mayLead(focusedOn(campaign, { party }));
}

/** The party that this user's windows show, and that their commands are for, from now on. */
export function lookAt(party: Id): void {
  const campaign = knownCampaign();
  if (party === campaign.focus.party || !mayLeadParty(campaign, party)) return;
  lookAtParty(party);
  tellWatchers();
}

export function partyOfCard(card: string): Id | undefined {
  return cardById(card)?.system.party;
}

function lookAtTarget({ target }: Event): void {
  const card = closest(target, ".cs-buttons") && closest(target, "[data-message-id]")?.dataset.messageId;
  const party = card ? partyOfCard(card) : closest(target, "[data-party]")?.dataset.party;
  if (party) lookAt(party);
}

/** Whoever uses a party's sheet or a button on its card means that party. It comes before every other listener. */
export function lookOnUse(within: EventTarget): void {
  for (const type of ["click", "keydown", "drop"])
    within.addEventListener(type, lookAtTarget, { capture: true });
}
