import { t } from "../../platform/words.ts";
import { focusedOn } from "../../rules/campaign/campaign.ts";
import type { Proposal } from "../../rules/campaign/proposal.ts";
import { openProposals } from "../../rules/deciding/proposals.ts";
import { proposalButtons } from "../deciding/buttons.ts";
import { proposalText } from "../deciding/words.ts";
import type { Card, Presenters } from "./parts.ts";

const namesOn = (card: Card) => (who: Proposal["who"]) => card.nameAndImage(who).name;

export const DECIDING_PRESENTERS: Presenters = {
  proposed({ proposal }, card) {
    const campaign = focusedOn(card.campaign, { party: proposal.party });
    if (!openProposals(campaign).some(({ id }) => id === proposal.id))
      return [{ kind: "line", text: proposalText(proposal, namesOn(card)) }];
    return [
      { kind: "line", text: proposalText(proposal, namesOn(card), campaign) },
      { kind: "buttons", buttons: proposalButtons(campaign, proposal) },
    ];
  },
  narrationBegan({ night, scouting }) {
    const byDay = scouting ? "Narration.scouting" : "Event.narrationBegan";
    return [{ kind: "line", text: t(night ? "Narration.night" : byDay) }];
  },
  proposalDeclined: ({ proposal, withdrawn }, card) => [
    { kind: "heading", title: t(withdrawn ? "Proposal.withdrawn" : "Proposal.notNow") },
    { kind: "line", text: proposalText(proposal, namesOn(card)) },
  ],
};
