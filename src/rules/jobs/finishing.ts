import { requirePartyFree, whyPartyIsHeld } from "../campaign/busy.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Job } from "../campaign/job.ts";
import { journeyIn } from "../campaign/journey.ts";
import { membersOf, partyOf, requireMembers, type Party } from "../campaign/party.ts";
import { shareItems } from "../character/gains.ts";
import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { forbid, refuse, snapshot, type Play } from "../core/play.ts";
import { splitGems } from "../debt/gems.ts";
import { splitDebt } from "../debt/ledger.ts";
import { loseItem } from "../items/slots.ts";
import { partFrom } from "../people/company.ts";
import { isCollectorHere } from "../world/pursuit/collectors.ts";
import { takeParcelBack } from "./parcels.ts";
import { setState } from "./preparing.ts";
import {
  about,
  carriedFor,
  coinsOf,
  countWanted,
  escortedIn,
  handOverPlace,
  holdersOf,
  jobOf,
} from "./queries.ts";
import { heldJob, takenJob, whyPatronIsAway } from "./taking.ts";
import { isAt, isGone, isOnlyAName, isWithin, patronOf } from "./whereabouts.ts";

export function meetGoal(play: Play, job: Job): void {
  job.met = true;
  if (job.state === "taken") play.emit({ type: "jobGoalMet", ...about(play.campaign, job) });
}

function whyCannotHandOver(campaign: Campaign, party: Party, job: Job): Refusal | undefined {
  const { goal } = job;
  if (countWanted(goal) === 0) return { reason: "jobGoalOpen" };
  const carried = carriedFor(campaign, party, goal).length;
  if (carried < countWanted(goal)) {
    if (goal.kind === "deliver")
      return { reason: "jobLacksGoods", good: goal.good, count: goal.count, carried };
    if (goal.kind === "bring") return { reason: "jobLacksItem", slug: goal.item };
    return goal.kind === "capture" && goal.name
      ? { reason: "jobLacksCaptive", name: goal.name }
      : { reason: "jobGoalOpen" };
  }
  const place = handOverPlace(campaign, job);
  if (!place || place !== job.place) return whyPatronIsAway(campaign, job);
  if (isGone(campaign, place)) return { reason: "jobPlaceGone" };
  // On the table's own map the party could be anywhere, but it has not arrived while it is still with the patron.
  const { home } = patronOf(campaign, job);
  const hasNotLeft = job.paidThere && isOnlyAName(place) && home && isAt(party, home);
  return isWithin(party, place) && !hasNotLeft ? undefined : { reason: "jobNotThere" };
}

function whyPatronCannotPay(campaign: Campaign, job: Job): Refusal | undefined {
  const isThere = job.paidThere && job.place && isWithin(journeyIn(campaign), job.place);
  return isThere ? undefined : whyPatronIsAway(campaign, job);
}

/** The patron pays, or for a bond any collector. */
export function whyNobodyPays(campaign: Campaign, job: Job): Refusal | undefined {
  const away = whyPatronCannotPay(campaign, job);
  if (!away || job.bond !== "written") return away;
  return isCollectorHere(campaign)
    ? undefined
    : { reason: "jobNeedsCollector", name: patronOf(campaign, job).name };
}

function whyNotReady(campaign: Campaign, party: Party, job: Job): Refusal | undefined {
  return job.met ? whyNobodyPays(campaign, job) : whyCannotHandOver(campaign, party, job);
}

/** `party` holds the job, and is the one that the campaign is about. */
export function whyCannotHandIn(campaign: Campaign, party: Party, job: Job): Refusal | undefined {
  return whyPartyIsHeld(campaign) ?? whyNotReady(campaign, party, job);
}

/** Everyone who holds the job shares its coins. Gems and items go to those who are there. */
function pay(play: Play, party: Party, job: Job): void {
  const { campaign } = play;
  const present = requireMembers(play);
  const sharers = holdersOf(campaign, job).flatMap((holder) => membersOf(campaign, holder));
  const [coins, { gems, items }, named] = [coinsOf(job), snapshot(job.reward), about(campaign, job)];
  const byCollector = job.bond === "written" && whyPatronCannotPay(campaign, job) !== undefined;
  setState(campaign, job, "done");
  play.emit({ type: "jobDone", ...named, party: party.id, parties: job.parties, coins, gems, byCollector });
  splitDebt(play, sharers, -coins, { reason: "job", subject: named.patron });
  splitGems(play, present, gems);
  shareItems(play, present, items);
}

/** Hands over what the job asks for, and takes the reward if anyone here will pay it. */
export function handInJob(play: Play, { job: id }: { job: Id }): void {
  const { campaign } = play;
  const job = heldJob(campaign, id);
  const party = partyOf(play);
  requirePartyFree(play);
  const bar = whyNotReady(campaign, party, job);
  if (bar) forbid(play, bar);
  if (!job.met) {
    for (const { holder, item } of carriedFor(campaign, party, job.goal)) loseItem(play, holder, item.id);
    if (!bar && whyNobodyPays(campaign, job)) return meetGoal(play, job);
    job.met = true;
  }
  pay(play, party, job);
}

export function tickStep(
  play: Play,
  { job: id, step: index, done }: { job: Id; step: number; done: boolean },
): void {
  const job = heldJob(play.campaign, id);
  const steps = job.goal.kind === "steps" ? job.goal.steps : [];
  const step = steps[index] ?? refuse({ reason: "jobStepGone" });
  if (step.done === done) return;
  step.done = done;
  play.emit({ type: "jobStepTicked", ...about(play.campaign, job), step: step.text, done });
  if (steps.every((each) => each.done)) meetGoal(play, job);
  else job.met = false;
}

/** For what happened where the rules could not see it. */
export function markGoalMet(play: Play, { job: id }: { job: Id }): void {
  const job = takenJob(play.campaign, id);
  if (job.met) refuse({ reason: "jobGoalMet" });
  if (job.goal.kind === "steps") for (const step of job.goal.steps) step.done = true;
  meetGoal(play, job);
}

/** The parcel goes back to the patron, and whoever was being escorted goes home. */
function letGo(play: Play, job: Job): void {
  takeParcelBack(play, job);
  const person = escortedIn(play.campaign, job);
  if (person && !job.met && job.parties.includes(person.party)) partFrom(play, person);
}

/** Another party that holds it may still see it through. */
export function abandonJob(play: Play, { job: id }: { job: Id }): void {
  const { campaign } = play;
  const job = heldJob(campaign, id);
  const others = holdersOf(campaign, job).filter((party) => party.id !== campaign.focus.party);
  if (others.length > 0) {
    job.parties = others.map((party) => party.id);
    return play.emit({ type: "jobLeft", ...about(campaign, job) });
  }
  setState(campaign, job, "abandoned");
  play.emit({ type: "jobAbandoned", ...about(campaign, job), parties: job.parties });
  letGo(play, job);
}

export function failJob(play: Play, { job: id, late = false }: { job: Id; late?: boolean }): void {
  const job = takenJob(play.campaign, id);
  setState(play.campaign, job, "failed");
  play.emit({ type: "jobFailed", ...about(play.campaign, job), parties: job.parties, late });
  letGo(play, job);
}

export function removeJob(play: Play, { job: id }: { job: Id }): void {
  const job = jobOf(play.campaign, id);
  if (job.state === "taken") letGo(play, job);
  delete play.campaign.jobs[id];
}
