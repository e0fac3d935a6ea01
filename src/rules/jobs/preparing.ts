// What a GM does to a job. Only an offer has an event, so the rest tells players nothing.
import type { Campaign } from "../campaign/campaign.ts";
import { isOpen, MAX_OPEN_JOBS, type Job, type JobState, type JobTerms } from "../campaign/job.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { meet } from "../people/company.ts";
import { about, allJobs, jobOf } from "./queries.ts";
import { isWithin, patronOf, type Position } from "./whereabouts.ts";

export type JobDraft = Pick<JobTerms, "title" | "patron" | "goal"> &
  Partial<Omit<JobTerms, "reward">> & { reward?: Partial<JobTerms["reward"]> };

const UNTAKEN = { met: false, raise: 0, bond: "untried" } as const;

export function setState({ day }: Campaign, job: Job, state: JobState): void {
  Object.assign(job, { state, since: day });
}

export function hasRoomForJob(campaign: Campaign): boolean {
  return (
    Object.keys(campaign.jobs).length < MAX_OPEN_JOBS ||
    allJobs(campaign).filter(isOpen).length < MAX_OPEN_JOBS
  );
}

function requireRoom(campaign: Campaign): void {
  if (!hasRoomForJob(campaign)) refuse({ reason: "tooManyJobs", limit: MAX_OPEN_JOBS });
}

function requireSound({ goal, place }: JobTerms): void {
  const needsPlace = ["escort", "clear", "reach"].includes(goal.kind) || "parcel" in goal;
  if (!place && needsPlace) refuse({ reason: "jobNeedsPlace" });
  if (!place && goal.kind === "capture" && !goal.name) refuse({ reason: "jobNeedsCaptive" });
}

function requireTime({ day }: Campaign, { deadline }: Pick<JobTerms, "deadline">): void {
  if (deadline !== null && deadline < day) refuse({ reason: "jobDeadlinePassed", day: deadline });
}

/** A new job is hidden. In a follower, ask `hasRoomForJob` first. */
export function addJob(play: Play, draft: JobDraft): Job {
  const { campaign } = play;
  const id = play.newId();
  const job: Job = {
    ...{ text: "", anywhere: false, place: null, days: null, deadline: null },
    ...draft,
    reward: { coins: 0, gems: 0, items: [], ...draft.reward },
    ...{ id, state: "hidden", since: campaign.day, heard: false, parties: [], ...UNTAKEN },
  };
  requireRoom(campaign);
  requireSound(job);
  requireTime(campaign, job);
  campaign.jobs[id] = job;
  return jobOf(campaign, id);
}

/** Players learn of an offer, and of its patron, once a party is where it is made. */
export function hearOfJob(play: Play, offer: Readonly<Job>, positions: readonly Position[]): void {
  const { campaign } = play;
  const { home, gone } = patronOf(campaign, offer);
  const isEverywhere = offer.anywhere || home === null;
  if (gone || !(isEverywhere || positions.some((position) => isWithin(position, home)))) return;
  jobOf(campaign, offer.id).heard = true;
  const person = campaign.people[offer.patron.person];
  if (person) meet(play, person);
  play.emit({ type: "jobOffered", ...about(campaign, offer) });
}

/** Makes it anyone's to take, as if nobody ever had. */
export function putOnOffer(campaign: Campaign, job: Job): void {
  const wasTaken = job.parties.length > 0;
  if (wasTaken) Object.assign(job, { ...UNTAKEN, parties: [] }, job.days !== null && { deadline: null });
  if (wasTaken && job.goal.kind === "steps") for (const step of job.goal.steps) step.done = false;
  setState(campaign, job, "offered");
}

/** A job that has failed or been given up can be offered again. */
export function offerJob(play: Play, { job: id }: { job: Id }): void {
  const { campaign } = play;
  const job = jobOf(campaign, id);
  if (job.state === "taken") refuse({ reason: "jobAlreadyTaken" });
  if (job.state === "done") refuse({ reason: "jobOver" });
  if (job.state === "offered") return;
  if (!isOpen(job)) requireRoom(campaign);
  const { gone, name } = patronOf(campaign, job);
  if (gone) refuse({ reason: "jobPatronGone", name });
  putOnOffer(campaign, job);
  requireTime(campaign, job);
  hearOfJob(play, job, Object.values(campaign.parties));
}

export function hideJob({ campaign }: Play, { job: id }: { job: Id }): void {
  const job = jobOf(campaign, id);
  if (job.state !== "offered") refuse({ reason: "jobNotOffered" });
  setState(campaign, job, "hidden");
  job.heard = false;
}

/** Changes only the terms given. */
export function editJob({ campaign }: Play, id: Id, terms: Partial<JobTerms>): Job {
  const job = jobOf(campaign, id);
  if (job.state === "done") refuse({ reason: "jobOver" });
  if (terms.deadline !== undefined) requireTime(campaign, { deadline: terms.deadline });
  requireSound(Object.assign(job, terms));
  return job;
}
