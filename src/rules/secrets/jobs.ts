import { mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Job, JobPlace } from "../campaign/job.ts";
import type { Rumor } from "../campaign/rumor.ts";
import { isGone, patronOf } from "../jobs/whereabouts.ts";
import { onlyKnown } from "./viewer.ts";

/** A player could not tell a settlement that is gone from one that they have yet to find. */
function knownPlace(campaign: Campaign, place: JobPlace | null): JobPlace | null {
  return place && { ...place, gone: isGone(campaign, place) };
}

/** Someone whom the GM has hidden is only a name and a face. */
function knownJob(campaign: Campaign, job: Job): Job {
  const idOf = (person: string): string => (campaign.people[person]?.met === false ? "" : person);
  const { person, name, img, home, gone } = patronOf(campaign, job);
  return {
    ...job,
    patron: { person: idOf(person), name, img, gone, home: knownPlace(campaign, home) },
    goal: job.goal.kind === "escort" ? { ...job.goal, person: idOf(job.goal.person) } : job.goal,
    place: knownPlace(campaign, job.place),
  };
}

/** That the dice made it is no less a hint than its truth. */
function knownRumor(campaign: Campaign, { id, text, pin, source, person, state, since }: Rumor): Rumor {
  const teller = campaign.people[person]?.met ? person : "";
  return { id, text, pin, state, since, truth: null, source: knownPlace(campaign, source), person: teller };
}

/** Players know the jobs and rumors that a party has heard of. */
export function knownJobs(campaign: Campaign): Campaign {
  const offered = onlyKnown(campaign.jobs, (job) => job.heard);
  const heard = onlyKnown(campaign.rumors, ({ state }) => state !== "hidden");
  return {
    ...campaign,
    jobs: mapValues(offered, (job) => knownJob(campaign, job)),
    rumors: mapValues(heard, (rumor) => knownRumor(campaign, rumor)),
  };
}

/** Players know the news that any party has heard. */
export function knownNews(campaign: Campaign): Campaign {
  return { ...campaign, news: onlyKnown(campaign.news, ({ heard }) => heard > 0) };
}
