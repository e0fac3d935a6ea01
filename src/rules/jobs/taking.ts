import { requireNoFight } from "../campaign/busy.ts";
import { characterOf, partyIn, type Campaign } from "../campaign/campaign.ts";
import type { Job } from "../campaign/job.ts";
import { journeyIn } from "../campaign/journey.ts";
import { isMember, partyOf, requireMembers } from "../campaign/party.ts";
import { testSkill } from "../character/skill-test.ts";
import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { forbid, forbidIf, refuse, type Play } from "../core/play.ts";
import { giveParcel } from "./parcels.ts";
import { setState } from "./preparing.ts";
import { about, bestAt, coinsOf, deadlineIfTaken, jobOf, raiseFor, termsOf } from "./queries.ts";
import { isGone, isWithin, patronOf } from "./whereabouts.ts";

/** Why the party cannot deal with the patron here. */
export function whyPatronIsAway(campaign: Campaign, job: Job): Refusal | undefined {
  const { name, home, gone } = patronOf(campaign, job);
  if (gone) return { reason: "jobPatronGone", name };
  return isWithin(journeyIn(campaign), home) ? undefined : { reason: "jobPatronAway", name };
}

export function whyCannotTake(campaign: Campaign, job: Job): Refusal | undefined {
  if (job.state === "taken") return { reason: "jobAlreadyTaken" };
  if (job.state !== "offered") return { reason: "jobNotOffered" };
  if (isGone(campaign, job.place)) return { reason: "jobPlaceGone" };
  const away = whyPatronIsAway(campaign, job);
  return job.anywhere && away?.reason === "jobPatronAway" ? undefined : away;
}

/** `terms` are the `termsOf` the job that was on the screen. */
export function takeJob(play: Play, { job: id, terms }: { job: Id; terms?: string | undefined }): void {
  const { campaign } = play;
  const job = jobOf(campaign, id);
  const bar = whyCannotTake(campaign, job);
  if (bar && job.state !== "offered") refuse(bar);
  if (terms !== undefined && terms !== termsOf(job)) refuse({ reason: "jobChanged" });
  if (bar) forbid(play, bar);
  requireMembers(play);
  requireNoFight(play);
  const party = partyOf(play);
  const [raise, deadline] = [raiseFor(campaign, party), deadlineIfTaken(campaign, job)];
  const haggler = bestAt(campaign, party, "haggle");
  if (haggler && raise > 0) play.restOn(haggler.id, "skills.haggle.rank");
  Object.assign(job, { parties: [party.id], heard: true, raise, deadline });
  setState(campaign, job, "taken");
  play.emit({
    type: "jobTaken",
    ...about(campaign, job),
    party: party.id,
    coins: coinsOf(job),
    raise,
    deadline,
  });
  giveParcel(play, job);
}

export function takenJob(campaign: Campaign, id: Id): Job {
  const job = jobOf(campaign, id);
  if (job.state === "hidden" || job.state === "offered") refuse({ reason: "jobNotTaken" });
  return job.state === "taken" ? job : refuse({ reason: "jobOver" });
}

/** A job that the party has taken. */
export function heldJob(campaign: Campaign, id: Id): Job {
  const job = takenJob(campaign, id);
  return job.parties.includes(partyIn(campaign)?.id ?? "") ? job : refuse({ reason: "jobOfOthers" });
}

/** One try for each job, made where the patron can sign. */
export function writeBond(play: Play, { job: id, who }: { job: Id; who: Id }): void {
  const { campaign } = play;
  const [job, scribe] = [heldJob(campaign, id), characterOf(campaign, who)];
  if (!isMember(campaign, who)) refuse({ reason: "jobOfOthers" });
  if (job.bond === "written") refuse({ reason: "jobBondTried" });
  if (job.bond === "failed") forbid(play, { reason: "jobBondTried" });
  forbidIf(play, whyPatronIsAway(campaign, job));
  requireNoFight(play);
  play.restOn(who, "skills.write.rank");
  const written = testSkill(play, scribe, "write");
  job.bond = written ? "written" : "failed";
  play.emit({ type: "jobBonded", ...about(campaign, job), written });
}
