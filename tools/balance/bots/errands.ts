// Taking jobs, planning the way between them, and handing them in.
import { minBy, sortBy, sumBy } from "es-toolkit";
import { partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import type { Job } from "../../../src/rules/campaign/job.ts";
import { requireHere } from "../../../src/rules/campaign/map/atlas.ts";
import { distanceBetween, isSameHex, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { hasMarket, settlementHere, type Settlement } from "../../../src/rules/campaign/settlement.ts";
import { nightsToCover } from "../../../src/rules/character/pace.ts";
import { freeSlots } from "../../../src/rules/items/slots.ts";
import { whyCannotHandIn } from "../../../src/rules/jobs/finishing.ts";
import { allJobs, deadlineIfTaken, jobsHeldBy, nextPlace } from "../../../src/rules/jobs/queries.ts";
import { whyCannotTake } from "../../../src/rules/jobs/taking.ts";
import { whyCannotAsk } from "../../../src/rules/work/asking.ts";
import type { Seat } from "../seat.ts";
import { dealingIn, sellCargo } from "./trading.ts";
import { hexesTo, nearestUnexplored } from "./walking.ts";

/** It plans as if each way were a quarter longer than it looks. */
const DETOURS = 1.25;

interface Stop {
  at: Coord;
  deadline: number | null;
}

export function jobsHeld(known: Campaign): Readonly<Job>[] {
  return jobsHeldBy(known, known.focus.party);
}

export function isFight({ goal }: Job): boolean {
  return goal.kind === "clear" || goal.kind === "capture";
}

function stopsOf(known: Campaign): Stop[] {
  return jobsHeld(known).flatMap((job) => {
    const at = nextPlace(known, job, partyIn(known))?.at;
    return at ? { at, deadline: job.met ? null : job.deadline } : [];
  });
}

function nearestFirst(from: Coord, stops: readonly Stop[]): Stop[] {
  const next = minBy(stops, ({ at }) => distanceBetween(from, at));
  const rest = stops.filter((stop) => stop !== next);
  return next ? [next, ...nearestFirst(next.at, rest)] : [];
}

function isInTime(known: Campaign, tour: readonly Stop[]): boolean {
  let [from, hexes]: [Coord, number] = [requireHere(known), 0];
  return tour.every(({ at, deadline }) => {
    hexes += distanceBetween(from, at) * DETOURS;
    from = at;
    return known.day + nightsToCover(known, Math.ceil(hexes)) <= (deadline ?? Infinity);
  });
}

/** The nearest first if that keeps every deadline, and otherwise the most urgent. */
function tourOf(known: Campaign, stops: readonly Stop[]): Stop[] {
  const shortest = nearestFirst(requireHere(known), stops);
  return isInTime(known, shortest) ? shortest : sortBy(stops, [({ deadline }) => deadline ?? Infinity]);
}

function canFinish(known: Campaign, here: Settlement | undefined, job: Job): boolean {
  const { goal, danger = "slight", place } = job;
  const room = sumBy(membersOf(known), (member) => Math.max(0, freeSlots(member)));
  if (!place?.at || (danger !== "slight" && danger !== "moderate")) return false;
  if (goal.kind === "deliver" ? !here || !hasMarket(here) || room < goal.count : room < 1) return false;
  const stops = [...stopsOf(known), { at: place.at, deadline: deadlineIfTaken(known, job) }];
  return isInTime(known, tourOf(known, stops));
}

function buyFor(seat: Seat, here: Settlement, { goal }: Job): void {
  if (goal.kind !== "deliver") return;
  const load: Record<string, number> = {};
  let wanted = goal.count;
  for (const member of membersOf(seat.known))
    wanted -= load[member.id] = Math.min(wanted, Math.max(0, freeSlots(member)));
  seat.send("fillSlots", { ...dealingIn(seat, here), good: goal.good, load });
}

/** It hands in what it can. A job that has come to its place and cannot be finished there is given up. */
function closeJobs(seat: Seat): void {
  for (const job of jobsHeld(seat.known)) {
    const { known } = seat;
    const party = partyIn(known);
    if (!party?.at || !isSameHex(party.at, nextPlace(known, job, party)?.at ?? party.at)) continue;
    seat.send(whyCannotHandIn(known, party, job) ? "abandonJob" : "handInJob", { job: job.id });
  }
}

/** Hands in, sells what no job needs, asks for news, and takes the offers that it wants. */
export function seekWork(seat: Seat, here: Settlement, wants: (job: Job) => boolean): void {
  closeJobs(seat);
  const needed = jobsHeld(seat.known).flatMap(({ goal }) => (goal.kind === "deliver" ? goal.good : []));
  sellCargo(seat, here, needed);
  if (!whyCannotAsk(seat.known, here)) seat.send("askForNews", { settlement: here.id });
  takeOffers(seat, wants);
}

/** The best paid first. */
function takeOffers(seat: Seat, wants: (job: Job) => boolean): void {
  const offers = allJobs(seat.known).filter((job) => wants(job) && !whyCannotTake(seat.known, job));
  for (const job of sortBy(offers, [({ reward }) => -reward.coins])) {
    const here = settlementHere(seat.known);
    if (!canFinish(seat.known, here, job)) continue;
    seat.send("takeJob", { job: job.id });
    if (here) buyFor(seat, here, job);
  }
}

/** Its next job, or else the nearest rumor, or else new land. */
export function nextErrand(seat: Seat, wants: (job: Job) => boolean): Coord {
  closeJobs(seat);
  if (!partyIn(seat.known)?.settlement) takeOffers(seat, wants);
  const { known } = seat;
  const pins = Object.values(known.rumors).flatMap(({ state, pin }) => (state === "heard" && pin) || []);
  return (
    tourOf(known, stopsOf(known))[0]?.at ??
    minBy(pins, (pin) => hexesTo(known, pin)) ??
    nearestUnexplored(known)
  );
}

/** Whether a job that it holds calls for a fight in this hex. */
export function isSentHere(known: Campaign): boolean {
  const here = requireHere(known);
  return jobsHeld(known).some((job) => isFight(job) && !job.met && isSameHex(here, job.place?.at ?? null));
}
