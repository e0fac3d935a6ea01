import { maxBy, pick } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { answersTo, plainName, type Goal, type Job, type JobPlace } from "../campaign/job.ts";
import { keyOf } from "../campaign/map/geometry.ts";
import { membersOf, type Party } from "../campaign/party.ts";
import type { Person } from "../campaign/person.ts";
import type { Id } from "../core/actor.ts";
import { refuse, snapshot } from "../core/play.ts";
import type { Item } from "../items/item.ts";
import { canBeGiven } from "../items/slots.ts";
import { adjusted, PERCENT_PER_RANK } from "../trade/haggling.ts";
import type { AboutJob } from "./events.ts";
import { isGone, patronOf } from "./whereabouts.ts";

/** With no more than these left, a deadline is shown as a danger. */
export const DAYS_DUE_SOON = 3;

export function jobOf({ jobs }: Campaign, id: Id): Job {
  return jobs[id] ?? refuse({ reason: "jobGone" });
}

/** For reading only. To change one, get it from `jobOf`. */
export function allJobs({ jobs }: Campaign): readonly Readonly<Job>[] {
  return Object.values(snapshot(jobs));
}

export function jobsHeldBy(campaign: Campaign, party: Id): Readonly<Job>[] {
  return allJobs(campaign).filter(({ state, parties }) => state === "taken" && parties.includes(party));
}

export function holdersOf(campaign: Campaign, { parties }: Job): Party[] {
  return parties.flatMap((id) => campaign.parties[id] ?? []);
}

export function escortedIn({ people }: Campaign, { goal }: Job): Person | undefined {
  return goal.kind === "escort" ? people[goal.person] : undefined;
}

/** What a party agrees to by taking a job. It is the same for everyone who knows of the job. */
export function termsOf({ goal, place, reward, days }: Job): string {
  const { coins, gems, items } = reward;
  const asked = Object.values(
    pick(goal as Record<string, unknown>, ["kind", "good", "count", "item", "name"]),
  );
  return JSON.stringify([
    asked,
    place?.name,
    place?.at && keyOf(place.at),
    days,
    coins,
    gems,
    items.map(({ slug }) => slug),
  ]);
}

export function about(campaign: Campaign, job: Job): AboutJob {
  return { job: job.id, title: job.title, patron: patronOf(campaign, job).name };
}

/** 0 on the last day. Null if no deadline runs. */
export function daysLeft({ day }: Campaign, { deadline, met }: Job): number | null {
  return deadline === null || met ? null : deadline - day;
}

/** The deadline that it would have if it were taken today. */
export function deadlineIfTaken({ day }: Campaign, { days, deadline }: Job): number | null {
  return days === null ? deadline : Math.min(day + days, deadline ?? Infinity);
}

export function bestAt(campaign: Campaign, party: Party, skill: "haggle" | "write"): Character | undefined {
  return maxBy(membersOf(campaign, party), ({ skills }) => skills[skill].rank);
}

/** The percentage that the party's best haggler adds to a reward. */
export function raiseFor(campaign: Campaign, party: Party): number {
  return PERCENT_PER_RANK * (bestAt(campaign, party, "haggle")?.skills.haggle.rank ?? 0);
}

export function coinsOf({ reward, raise }: Pick<Job, "reward" | "raise">): number {
  return adjusted(reward.coins, raise);
}

/** How many things must be handed over. */
export function countWanted(goal: Goal): number {
  return goal.kind === "deliver" ? goal.count : Number(goal.kind === "bring" || goal.kind === "capture");
}

function isAskedFor(item: Item, goal: Goal): boolean {
  if (goal.kind === "deliver") return item.type === "good" && item.kind === goal.good;
  if (goal.kind === "capture") return item.type === "captive" && answersTo(item.name || item.slug, goal.name);
  if (goal.kind !== "bring" || !canBeGiven(item)) return false;
  return [item.name, item.slug].some((name) => plainName(name) === plainName(goal.item));
}

/** What the party carries toward a goal, up to as much as it asks for. */
export function carriedFor(
  campaign: Campaign,
  party: Party,
  goal: Goal,
): { holder: Character; item: Item }[] {
  return membersOf(campaign, party)
    .flatMap((holder) =>
      holder.items.filter((item) => isAskedFor(item, goal)).map((item) => ({ holder, item })),
    )
    .slice(0, countWanted(goal));
}

/** Where things are handed over. A captive is always brought to the patron. */
export function handOverPlace(campaign: Campaign, job: Job): JobPlace | null {
  return (job.goal.kind !== "capture" && job.place) || patronOf(campaign, job).home;
}

/** Where a party should go next for a job, if anywhere. */
export function nextPlace(campaign: Campaign, job: Job, party: Party | null): JobPlace | null {
  const { home } = patronOf(campaign, job);
  const hasCaptive = job.goal.kind === "capture" && party && carriedFor(campaign, party, job.goal).length > 0;
  const place = (job.met ? !job.paidThere : hasCaptive) ? home : (job.place ?? home);
  return isGone(campaign, place) ? null : place;
}
