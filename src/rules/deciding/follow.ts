import { happened } from "../core/events.ts";
import type { Follower } from "../core/play.ts";
import { dropProposals, hasLapsed } from "./proposals.ts";

/** Clears away proposals that have lapsed, and the waiting step of a party that the GM has put somewhere else. */
export const followDeciding: Follower = (play, events) => {
  const { campaign } = play;
  const placed = happened(events, "partyPlaced") && campaign.parties[campaign.focus.party];
  if (placed && placed.narration) placed.narration = null;
  dropProposals(play, (proposal) => hasLapsed(campaign, proposal));
};
