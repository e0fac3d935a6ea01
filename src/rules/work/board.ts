// A settlement's jobs and rumors are made only while a party is there, so a large world costs nothing to keep up.
import { once } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { isOpen, type Job } from "../campaign/job.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import type { Rumor } from "../campaign/rumor.ts";
import { hasCollector, hasPeople, type Settlement } from "../campaign/settlement.ts";
import type { Play } from "../core/play.ts";
import { addJob, hasRoomForJob, offerJob } from "../jobs/preparing.ts";
import { allJobs } from "../jobs/queries.ts";
import { addRumor, allRumors, hasRoomForRumor } from "../jobs/rumors.ts";
import { STANDING } from "../living-points/numbers.ts";
import { standingIn } from "../living-points/standing.ts";
import { BOARD, JOBS_IN } from "./numbers.ts";
import { rollJobTerms } from "./rolled-jobs.ts";
import { rollRumorTerms } from "./rolled-rumors.ts";
import { sourceAt, type Source } from "./source.ts";

export function sourceIn(play: Play, town: Settlement): Source {
  return sourceAt(play, town, { settlement: town.id, at: town.hex, name: town.name });
}

/** Whether the party has since been where it points, or for a fight, whether its foes are gone. */
function isOvertaken({ atlas }: Campaign, { goal, place }: Job): boolean {
  const hex = place?.at && hexAt(atlas, place.at);
  if (!hex || goal.kind === "reach") return hex?.sight === "explored";
  const isStanding = hex.features.some(
    (feature) => "state" in feature && (feature.state === "held" || feature.state === "wild"),
  );
  return (goal.kind === "clear" || goal.kind === "capture") && !isStanding;
}

function isJobOld(campaign: Campaign, job: Job): boolean {
  const age = campaign.day - job.since;
  // A wayfarer, who has no settlement, waits only for the night.
  const offerDays = job.patron.home?.settlement ? BOARD.offerDays : 2;
  if (job.state === "offered") return age >= offerDays || isOvertaken(campaign, job);
  return !isOpen(job) && age >= BOARD.keptDays;
}

function isRumorOld({ day, atlas }: Campaign, { state, since, pin, truth }: Rumor): boolean {
  if (state !== "hidden") return day - since >= BOARD.keptDays;
  const isSeen = [pin, truth?.at].some((at) => at && hexAt(atlas, at)?.sight === "explored");
  return isSeen || day - since >= BOARD.offerDays;
}

/** Only what the dice made is forgotten, and never a job that someone holds. */
export function forgetOldWork(campaign: Campaign): void {
  for (const job of allJobs(campaign))
    if (job.rolled && isJobOld(campaign, job)) delete campaign.jobs[job.id];
  for (const rumor of allRumors(campaign))
    if (rumor.rolled && isRumorOld(campaign, rumor)) delete campaign.rumors[rumor.id];
}

/** A job keeps its place while it is held and for some days after, so that no way of ending it brings a new one. */
function placesFree(campaign: Campaign, town: Settlement): number {
  if (!hasCollector(town) || standingIn(campaign, town) <= STANDING.shunnedAt) return 0;
  const posted = allJobs(campaign).filter(
    (job) =>
      job.patron.home?.settlement === town.id && (isOpen(job) || campaign.day - job.since < BOARD.restDays),
  );
  return JOBS_IN[town.size] - posted.length;
}

function postJobs(play: Play, town: Settlement, source: () => Source): void {
  const { campaign } = play;
  const rolls = [];
  for (let free = placesFree(campaign, town); free > 0 && hasRoomForJob(campaign); free--) {
    const rolled = rollJobTerms(campaign, source(), source().dice);
    if (!rolled) break;
    const { id, title } = addJob(play, { ...rolled.terms, rolled: true });
    offerJob(play, { job: id });
    rolls.push({ title, faces: rolled.faces });
  }
  if (rolls.length > 0) play.emit({ type: "workPosted", rolls });
}

/** Those that wait for someone to ask. */
export function rumorsIn(campaign: Campaign, { id }: Settlement): Readonly<Rumor>[] {
  return allRumors(campaign).filter(
    ({ rolled, state, source }) => rolled && state === "hidden" && source?.settlement === id,
  );
}

export function gatherRumors(play: Play, town: Settlement, source = once(() => sourceIn(play, town))): void {
  const { campaign } = play;
  if (!hasPeople(town)) return;
  for (let free = BOARD.rumors - rumorsIn(campaign, town).length; free > 0; free--) {
    const terms = hasRoomForRumor(campaign) && rollRumorTerms(campaign, source());
    if (!terms) return;
    addRumor(play, { ...terms, rolled: true });
  }
}

/** Fills the free places on a settlement's board. Off the atlas, its work leads to places that are only a name. */
export function stockBoard(play: Play, town: Settlement, withRumors: boolean): void {
  const source = once(() => sourceIn(play, town));
  postJobs(play, town, source);
  if (withRumors) gatherRumors(play, town, source);
}
