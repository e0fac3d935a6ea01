import { sortBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { isOpen, type Job } from "../campaign/job.ts";
import { isUnsettled } from "../campaign/rumor.ts";
import type { Play } from "../core/play.ts";
import { failJob } from "./finishing.ts";
import { hideJob } from "./preparing.ts";
import { about, allJobs, DAYS_DUE_SOON, daysLeft, jobOf } from "./queries.ts";
import { allRumors } from "./rumors.ts";

/** Of jobs that have ended, and again of rumors that are settled. The chronicle tells of the rest. */
const PAST_KEPT = 100;

/** The GM's own offer goes back among those being prepared. */
function lapse(play: Play, job: Job): void {
  if (job.rolled) return void delete play.campaign.jobs[job.id];
  if (job.state !== "offered") return;
  if (job.heard) play.emit({ type: "jobLapsed", ...about(play.campaign, job) });
  hideJob(play, { job: job.id });
}

/** A new day has begun. */
export function passDeadlines(play: Play): void {
  const { campaign } = play;
  for (const job of allJobs(campaign).filter(isOpen)) {
    const count = daysLeft(campaign, job);
    if (count === null || count > DAYS_DUE_SOON) continue;
    if (job.state !== "taken") {
      if (count < 0) lapse(play, job);
    } else if (count < 0) failJob(play, { job: job.id, late: true });
    else if (count === 0 || count === DAYS_DUE_SOON)
      play.emit({ type: "jobDueSoon", ...about(campaign, job), count });
  }
}

/** Days that are not played leave each job as many days as it had. */
export function shiftDeadlines({ campaign }: Play, days: number): void {
  for (const { id, deadline } of allJobs(campaign).filter(isOpen)) {
    if (deadline !== null) jobOf(campaign, id).deadline = deadline + days;
  }
}

export function forgetOldest(campaign: Campaign): void {
  const oldest = (past: { id: string; since: number }[]) => sortBy(past, ["since"]).slice(0, -PAST_KEPT);
  for (const { id } of oldest(allJobs(campaign).filter((job) => !isOpen(job)))) delete campaign.jobs[id];
  for (const { id } of oldest(allRumors(campaign).filter((rumor) => !isUnsettled(rumor))))
    delete campaign.rumors[id];
}
