import { asParty } from "../campaign/focus.ts";
import { findSettlement } from "../campaign/settlement.ts";
import { happened } from "../core/events.ts";
import { snapshot, type Follower } from "../core/play.ts";
import { tellRumor } from "../jobs/rumors.ts";
import { forgetOldWork, rumorsIn, stockBoard } from "./board.ts";
import { followTheRoad } from "./wayfarers.ts";

/** Boards are filled when a party comes in, and each morning that it stays. A journey begins with a rumor too. */
export const followWork: Follower = (play, events) => {
  const { campaign } = play;
  if (!campaign.settings.livingWorld) return;
  const begins = happened(events, "journeyBegun");
  const entered = events.flatMap((event) => (event.type === "settlementEntered" ? event.settlement : []));
  const dawned = happened(events, "dayEnded");
  followTheRoad(play, events);
  if (!begins && !dawned && entered.length === 0) return;
  forgetOldWork(campaign);
  for (const id of entered) delete campaign.work.asked?.[id];

  for (const party of Object.values(snapshot(campaign.parties))) {
    const town = party.parked ? undefined : findSettlement(campaign, party.settlement);
    const isNew = town && (entered.includes(town.id) || (begins && party.id === campaign.focus.party));
    if (!town || !(isNew || dawned)) continue;
    asParty(play, party, () => stockBoard(play, town, !!isNew));
    const [first] = begins && isNew ? rumorsIn(campaign, town) : [];
    if (first) tellRumor(play, { rumor: first.id });
  }
};
