// The dice can give a week of empty road. In a living world, someone turns up before then.
import { partyIn } from "../campaign/campaign.ts";
import { coordOf, type Coord } from "../campaign/map/geometry.ts";
import { happened } from "../core/events.ts";
import type { Follower, Play } from "../core/play.ts";
import { addJob, hasRoomForJob, offerJob } from "../jobs/preparing.ts";
import { LONELY_DAYS } from "./numbers.ts";
import { termsFor } from "./rolled-jobs.ts";
import { sourceAt } from "./source.ts";

/** Says whether there was a settlement near enough to be taken to. */
function meetWayfarer(play: Play, at: Coord): boolean {
  const source = sourceAt(play, undefined, { settlement: "", at: coordOf(at), name: "" });
  const purse = source.dice.d6();
  const terms = termsFor(play.campaign, source, "escort", purse);
  if (!terms) return false;
  const { id, title, patron } = addJob(play, { ...terms, rolled: true });
  play.emit({ type: "wayfarerMet", name: patron.name });
  offerJob(play, { job: id });
  play.emit({ type: "workPosted", rolls: [{ title, faces: [purse] }] });
  return true;
}

export const followTheRoad: Follower = (play, events) => {
  const { campaign } = play;
  const party = partyIn(campaign);
  if (!party?.at || !happened(events, "hexEntered")) return;
  const metOn = (campaign.work.metOn ??= {});
  const last = Math.min(metOn[party.id] ?? Infinity, campaign.day);
  const hasCompany = !!party.settlement || party.encounters.length > 0;
  const isLonely = !hasCompany && campaign.day - last >= LONELY_DAYS && hasRoomForJob(campaign);
  metOn[party.id] = hasCompany || (isLonely && meetWayfarer(play, party.at)) ? campaign.day : last;
};
