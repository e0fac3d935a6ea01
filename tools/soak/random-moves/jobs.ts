import type { JobState } from "../../../src/rules/campaign/job.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { GOODS } from "../../../src/rules/campaign/map/terrain.ts";
import { allJobs } from "../../../src/rules/jobs/queries.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { near, seldom } from "./picks.ts";

/** Mostly one in that state. */
function aJob({ campaign, random }: Situation, state: JobState): { job: string } {
  const isAny = random.oneIn(8);
  return { job: random.pick(allJobs(campaign).filter((job) => isAny || job.state === state)).id };
}

const aRumor = ({ campaign, random }: Situation) => ({ rumor: random.pick(Object.keys(campaign.rumors)) });

function aPlace(now: Situation) {
  const { at, settlement } = journeyIn(now.campaign);
  return settlement && now.random.oneIn(2) ? { settlement } : at ? { at: near(now) } : { name: "#1" };
}

function someone({ campaign, random }: Situation) {
  return random.pick([
    { name: random.oneIn(8) ? "" : "#2" },
    ...Object.keys(campaign.people).map((person) => ({ person })),
  ]);
}

function aGoal(now: Situation) {
  return now.random.pick([
    { kind: "deliver", good: now.random.pick(GOODS), count: now.random.between(1, 2) },
    { kind: "bring", item: "#3", parcel: true },
    { kind: "escort", ...someone(now) },
    { kind: "clear" },
    { kind: "capture", name: now.random.pick(["", "footman"]) },
    { kind: "reach" },
    { kind: "steps", steps: ["#4"] },
  ]);
}

export const someJob = (now: Situation) => ({
  title: "#5",
  patron: { ...someone(now), home: now.random.oneIn(4) ? aPlace(now) : null },
  goal: aGoal(now),
  place: now.random.oneIn(8) ? null : aPlace(now),
  days: now.random.pick([null, now.random.between(0, 20)]),
  coins: now.random.between(0, 90),
  gems: now.random.between(0, 1),
  items: now.random.oneIn(3) ? ["sling"] : [],
  offered: !now.random.oneIn(4),
});

export const someRumor = (now: Situation) => ({
  text: "#6",
  at: near(now),
  pin: near(now),
  isTrue: !now.random.oneIn(3),
  source: aPlace(now),
  heard: now.random.oneIn(2),
});

export const JOB_MOVES: RandomMoves = {
  takeJob: (now) => aJob(now, "offered"),
  handInJob: (now) => aJob(now, "taken"),
  abandonJob: (now) => aJob(now, "taken"),
  tickStep: (now) => ({ ...aJob(now, "taken"), step: 0, done: !now.random.oneIn(4) }),
  writeBond: (now) => ({ ...aJob(now, "taken"), who: now.who }),
};

export const GM_JOB_MOVES: RandomMoves = {
  addJob: someJob,
  editJob: (now) => ({
    ...aJob(now, "taken"),
    ...now.random.pick([{ place: aPlace(now) }, { goal: aGoal(now) }, { patron: someone(now) }, { days: 2 }]),
  }),
  removeJob: (now) => aJob(now, "hidden"),
  hideJob: (now) => aJob(now, "offered"),
  offerJob: (now) => aJob(now, "hidden"),
  markGoalMet: (now) => aJob(now, "taken"),
  failJob: (now) => aJob(now, "taken"),
  addRumor: someRumor,
  editRumor: (now) => ({ ...aRumor(now), isTrue: now.random.oneIn(2) }),
  removeRumor: aRumor,
  hideRumor: aRumor,
  tellRumor: aRumor,
  settleRumor: aRumor,
  clearRecords: (now) => seldom(now, {}),
};
