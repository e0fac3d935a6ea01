// The goals that meet themselves, as a party travels and fights.
import { maxBy, sortBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Foe } from "../campaign/foe.ts";
import { answersTo, type Job, type JobPlace } from "../campaign/job.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { dwellersOf, featuresOf } from "../campaign/map/features.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { isHeld } from "../campaign/map/place.ts";
import { homeAt, partyOfPerson, type Person } from "../campaign/person.ts";
import { lives } from "../combat/aftermath/plan.ts";
import type { Fate } from "../combat/aftermath/verdicts.ts";
import type { Id } from "../core/actor.ts";
import { happened, type GameEvent } from "../core/events.ts";
import type { Play } from "../core/play.ts";
import { bringAlong, partFrom } from "../people/company.ts";
import { failJob, meetGoal } from "./finishing.ts";
import { carriedFor, escortedIn, holdersOf, jobOf } from "./queries.ts";
import { isAt, isWithin, placeOfPerson, type Position } from "./whereabouts.ts";

export interface Visit extends Position {
  party: Id;
  day: number;
}

function isGuarded(hex: Hex | undefined): boolean {
  return isHeld(hex?.place) || dwellersOf(hex).length > 0;
}

/** Nobody holds the place, and somebody did. A place with no foes of its own takes any fight won there. */
function isCleared({ atlas }: Campaign, { at }: JobPlace, hasWonThere: boolean): boolean {
  const hex = at ? hexAt(atlas, at) : undefined;
  const lairs = featuresOf(hex, "lair");
  if (isGuarded(hex)) return false;
  const beasts = featuresOf(hex, "wildlife").filter(({ wildlife }) => wildlife.endsWith("predator"));
  if (lairs.length > 0 || hex?.place?.beaten) return hex?.sight === "explored";
  return beasts.length > 0 ? beasts.every(({ state }) => state === "gone") : hasWonThere;
}

/** Someone in a lair must be freed first. */
function pickUp(play: Play, person: Person, visits: readonly Visit[]): void {
  const place = placeOfPerson(play.campaign, person);
  if (place?.at && !place.settlement && isGuarded(hexAt(play.campaign.atlas, place.at))) return;
  const party = play.campaign.parties[visits.find((visit) => isWithin(visit, place))?.party ?? ""];
  if (party) bringAlong(play, person, party);
}

/** They live there from now on. If they are the patron too, that is where they pay. */
function escort(play: Play, job: Job, place: JobPlace, visits: readonly Visit[]): void {
  const { goal } = job;
  if (goal.kind !== "escort") return;
  const person = escortedIn(play.campaign, job);
  if (person?.dead) return;
  if (person && !person.hidden && !partyOfPerson(play.campaign, person)) pickUp(play, person, visits);
  const isWithThem = ({ party }: Visit): boolean => !goal.person || person?.party === party;
  const arrival = visits.find((visit) => isWithThem(visit) && isAt(visit, place));
  if (!arrival) return;
  if (person) {
    partFrom(play, person);
    Object.assign(person, homeAt(play.campaign, arrival), { post: null });
  }
  meetGoal(play, jobOf(play.campaign, job.id));
}

/** The enemies of a fight that has just been closed, but for those who still stand. */
function foesIn({ foes }: Campaign, events: readonly GameEvent[]): (Foe & { lot: Fate })[] {
  return events.flatMap((event) => {
    if (event.type !== "captiveTaken" && event.type !== "lotMet") return [];
    if (event.type === "lotMet" && event.side !== "enemies") return [];
    const [who, lot] = event.type === "lotMet" ? [event.who, event.lot] : [event.target, "captured" as const];
    return foes[who] ? { ...foes[who], lot } : [];
  });
}

/** The chief is the foe with the highest ransom. A place that falls without them being taken fails the job. */
function seekChief(play: Play, job: Job, { at }: JobPlace, events: readonly GameEvent[]): void {
  const { campaign } = play;
  const foes = sortBy(foesIn(campaign, events), [({ lot }) => lot !== "captured"]);
  const chief = maxBy(foes, ({ ransomBonus }) => ransomBonus);
  const hasFallen = happened(events, "lairCleared", "placeBeaten");
  const members = holdersOf(campaign, job).flatMap((party) => party.members);
  const isOurs = events.some((event) => event.type === "captiveTaken" && members.includes(event.who));
  if (chief?.lot === "captured" && isOurs)
    jobOf(campaign, job.id).goal = { kind: "capture", name: chief.name || "captive" };
  else if (hasFallen && at && !isGuarded(hexAt(campaign.atlas, at))) failJob(play, { job: job.id });
}

/** Whoever the job needs alive has just died, and nobody else of that name is left to bring. */
export function hasLostWanted(campaign: Campaign, job: Job, events: readonly GameEvent[]): boolean {
  const { goal } = job;
  const person = escortedIn(campaign, job);
  // Players are not told of the death of someone whom they have never met.
  if (person?.met) return events.some((event) => event.type === "personDied" && event.person === person.id);
  if (goal.kind !== "capture" || !happened(events, "fightClosed")) return false;
  const named = foesIn(campaign, events).filter(({ name }) => answersTo(name, goal.name));
  const isHeldAlready = holdersOf(campaign, job).some(
    (party) => carriedFor(campaign, party, goal).length > 0,
  );
  return named.length > 0 && !named.some(({ lot }) => lives(lot)) && !isHeldAlready;
}

/** `job` is taken, and its goal is not yet met. */
export function followGoal(
  play: Play,
  job: Readonly<Job>,
  all: readonly Visit[],
  events: readonly GameEvent[],
): void {
  const { campaign } = play;
  const { goal, place, deadline, parties } = job;
  const visits = all.filter(({ party, day }) => parties.includes(party) && day <= (deadline ?? day));
  if (!place || place.gone || visits.length === 0) return;
  if (goal.kind === "escort") return escort(play, job, place, visits);
  const there = visits.filter((visit) => isAt(visit, place));
  const hasWonThere =
    there.some(({ party }) => party === campaign.focus.party) &&
    events.some((event) => event.type === "fightClosed" && event.winner === "players");
  if (goal.kind === "capture" && !goal.name && there.length > 0) seekChief(play, job, place, events);
  const isMet =
    goal.kind === "reach"
      ? there.length > 0
      : goal.kind === "clear" && isCleared(campaign, place, hasWonThere);
  if (isMet) meetGoal(play, jobOf(campaign, job.id));
}
