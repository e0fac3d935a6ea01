import { uniq } from "es-toolkit";
import { partyIn, type Campaign } from "../campaign/campaign.ts";
import { settlementAt } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { happened, type GameEvent } from "../core/events.ts";
import type { Follower, Play } from "../core/play.ts";
import { ARRIVALS } from "../people/follow.ts";
import { forgetOldest, passDeadlines, shiftDeadlines } from "./deadlines.ts";
import { failJob } from "./finishing.ts";
import { followGoal, hasLostWanted, type Visit } from "./goals.ts";
import { hearOfJob } from "./preparing.ts";
import { allJobs, jobOf, jobsHeldBy } from "./queries.ts";
import { followRumors } from "./rumors.ts";

/** After one of these, a party may have come upon an offer, a rumor or a goal. */
const TURNING_POINTS: GameEvent["type"][] = [
  ...ARRIVALS,
  "partiesJoined",
  "fightClosed",
  "trollsBanished",
  "personMet",
  "personDied",
  "jobTaken",
];

/** Where every party is now, and before that each hex that one passed through. A journey may take days. */
function visitsIn(campaign: Campaign, events: readonly GameEvent[]): Visit[] {
  const traveler = partyIn(campaign)?.id ?? "";
  let day = events.find((event) => event.type === "dayEnded")?.day ?? campaign.day;
  const passed = events.flatMap((event): Visit | [] => {
    if (event.type === "dayEnded") day = event.day + 1;
    if (event.type !== "hexEntered") return [];
    return { party: traveler, day, at: event.at, settlement: settlementAt(campaign, event.at)?.id ?? null };
  });
  const stays = Object.values(campaign.parties).map(({ id, at, settlement }) => ({
    party: id,
    at,
    settlement,
  }));
  return [...passed, ...stays.map((stay) => ({ ...stay, day: campaign.day }))];
}

function passOn({ campaign }: Play, from: Id, to: readonly Id[]): void {
  for (const { id, parties } of jobsHeldBy(campaign, from))
    jobOf(campaign, id).parties = uniq(parties.flatMap((party) => (party === from ? to : party)));
}

function followParties(play: Play, events: readonly GameEvent[]): void {
  const visits = visitsIn(play.campaign, events);
  for (const job of allJobs(play.campaign)) {
    const isPatronHidden = play.campaign.people[job.patron.person]?.hidden;
    if (job.state === "offered" && !job.heard && !isPatronHidden) hearOfJob(play, job, visits);
    if (job.state !== "taken" || job.met) continue;
    if (hasLostWanted(play.campaign, job, events)) failJob(play, { job: job.id });
    else followGoal(play, job, visits, events);
  }
  followRumors(play, visits);
}

export const followJobs: Follower = (play, events) => {
  for (const event of events) {
    if (event.type === "partySplit") passOn(play, event.from, [event.from, event.party]);
    if (event.type === "partiesJoined") passOn(play, event.other, [event.party]);
    if (event.type === "daySet") shiftDeadlines(play, event.day - event.was);
  }
  if (happened(events, ...TURNING_POINTS)) followParties(play, events);
  if (!happened(events, "dayEnded")) return;
  passDeadlines(play);
  forgetOldest(play.campaign);
};
