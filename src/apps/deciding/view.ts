import { mayDecide } from "../../commands/definitions/deciding.ts";
import { senderOf } from "../../commands/known.ts";
import { t } from "../../platform/words.ts";
import { focusedOn, partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import { allParties } from "../../rules/campaign/party.ts";
import type { Id } from "../../rules/core/actor.ts";
import { actingLeader } from "../../rules/deciding/leading.ts";
import { openProposals } from "../../rules/deciding/proposals.ts";
import type { Button } from "../base/buttons.ts";
import { proposalButtons } from "./buttons.ts";
import { narrationView } from "./narration-view.ts";
import { proposalText, proposerOf } from "./words.ts";

/** One bar: something that a party waits on, and what this user can do about it. */
export interface Decision {
  id: string;
  text: string;
  detail: string;
  img?: string | undefined;
  /** Players do not see it. */
  secret?: boolean;
  buttons: Button[];
}

const namesIn = (campaign: Campaign) => (who: Id) => campaign.characters[who]?.name;

function whoDecides(campaign: Campaign): string {
  const [party, sender] = [partyIn(campaign), senderOf(game.user)];
  const leader =
    party && campaign.settings.decider === "leader" && actingLeader(campaign, party, sender.isAway);
  if (!leader) return t(mayDecide(sender, campaign) ? "Decides.you" : "Decides.gm");
  const chosen = actingLeader(campaign, party);
  const whose = !sender.isGM && sender.owns(leader.id) ? "own" : "other";
  return t(`Decides.${chosen === leader ? "leader" : "standIn"}.${whose}`, {
    name: leader.name,
    away: chosen?.name,
  });
}

/** The bars of the party in focus, for `{{> cs-decisions}}`. */
export function decisionsView(campaign: Campaign): Decision[] {
  const proposals = openProposals(campaign).map((proposal) => ({
    id: proposal.id,
    text: proposalText(proposal, namesIn(campaign), campaign),
    detail: whoDecides(campaign),
    img: campaign.characters[proposal.who]?.img,
    buttons: proposalButtons(campaign, proposal),
  }));
  return [...narrationView(campaign), ...proposals];
}

/** Those of any party that this user can settle. */
export function decisionsWaiting(campaign: Campaign): Decision[] {
  return allParties(campaign)
    .flatMap(({ id }) => decisionsView(focusedOn(campaign, { party: id })))
    .filter(({ buttons }) => buttons.some(({ solid }) => solid))
    .map((decision) => ({ ...decision, text: `${decision.text} ${decision.detail}` }));
}

/** The moves of the party in focus that are not yet sure, for the map's arrows. */
export function proposedMoves(campaign: Campaign): { from: Coord; to: Coord; label: string }[] {
  const { at: from, narration } = journeyIn(campaign);
  if (!from) return [];
  if (narration?.night || narration?.scout) return [];
  if (narration) return [{ from, to: narration.to, label: t("Narration.onTheWay") }];
  return openProposals(campaign).flatMap((proposal) => {
    const label = t("Proposal.plan", { name: proposerOf(proposal, namesIn(campaign)) });
    return proposal.command === "travel" && proposal.args.to ? [{ from, to: proposal.args.to, label }] : [];
  });
}
