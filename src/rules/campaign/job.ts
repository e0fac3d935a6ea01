import type { dangerOf } from "../combat/odds/odds.ts";
import type { Id } from "../core/actor.ts";
import type { ItemSpec } from "../items/item.ts";
import type { Coord } from "./map/geometry.ts";
import type { GoodKind } from "./map/terrain.ts";

export const MAX_OPEN_JOBS = 500;

export const MAX_JOB_DAYS = 3600;

/** Of a goal's steps, and of a reward's items. */
export const MAX_JOB_PARTS = 20;

/** The sentence `CS.<key>`, which each reader gets in their own language. Values are worded as an event's are. */
export interface Sentence {
  key: string;
  values?: Record<string, string | number>;
}

/** Someone's own words, as plain text, or a sentence of ours. */
export type Words = string | Sentence;

/** A settlement, a hex, or at a table with its own map only a name. */
export interface JobPlace {
  /** A founded settlement, or "". */
  settlement: Id;
  at: Coord | null;
  /** What the job calls it. Players read this even if they have not found the place. */
  name: string;
  /** It has been taken off the map. Ask `isGone`, since a settlement off the map can simply be deleted. */
  gone?: boolean;
}

/** With a `person`, the rest is only what is remembered of them. Read a patron with `patronOf`. */
export interface Patron {
  /** A person, or "" for someone with no Actor. */
  person: Id;
  name: string;
  img: string;
  /** Where they offer the job and pay for it. With null, that is wherever the party is. */
  home: JobPlace | null;
  /** Never stored. A player may not know enough to look the person up, so the gate does, and adds this. */
  gone?: boolean;
}

export interface Step {
  text: Words;
  done: boolean;
}

export type Goal =
  /** Handed over at the job's place, or with none to the patron. */
  | { kind: "deliver"; good: GoodKind; count: number }
  /** The same, for one item with this name or slug. A `parcel` is given to the party when it takes the job. */
  | { kind: "bring"; item: string; parcel?: true }
  /** `person` is "" for someone with no Actor, who is with the party from the start. */
  | { kind: "escort"; person: Id; name: string }
  | { kind: "clear" }
  /** With no name, it wants the chief at the job's place, who gives it theirs once taken. */
  | { kind: "capture"; name: string }
  | { kind: "reach" }
  | { kind: "steps"; steps: Step[] };

export const GOAL_KINDS = ["deliver", "bring", "escort", "clear", "capture", "reach", "steps"] as const;

export interface Reward {
  coins: number;
  gems: number;
  items: ItemSpec[];
}

export const JOB_STATES = ["hidden", "offered", "taken", "done", "failed", "abandoned"] as const;

export type JobState = (typeof JOB_STATES)[number];

/** What is settled when a job is written. */
export interface JobTerms {
  title: Words;
  /** With "", the goal speaks for itself. */
  text: Words;
  patron: Patron;
  /** It can be taken anywhere, and not only at the patron's home. */
  anywhere: boolean;
  goal: Goal;
  place: JobPlace | null;
  /** The days allowed, counted from the day on which it is taken. */
  days: number | null;
  /** The last day on which to meet the goal. Taking a job with `days` sets it, unless it is sooner already. */
  deadline: number | null;
  reward: Reward;
  /** The reward can be had at the job's place too, so there is no journey back. */
  paidThere?: boolean;
  /** Of the fight that it calls for. */
  danger?: ReturnType<typeof dangerOf>;
  /** The dice made it. If nobody has taken it by its deadline, it is forgotten. */
  rolled?: true;
}

export interface Job extends JobTerms {
  id: Id;
  state: JobState;
  /** The day on which it came into that state. */
  since: number;
  /** Players know of the offer. */
  heard: boolean;
  /** Those who took it. When a party splits, both halves hold it. */
  parties: Id[];
  /** The goal is met, so the deadline no longer runs, and only the reward is left. */
  met: boolean;
  /** The percentage that Haggle added to the coins when it was taken. */
  raise: number;
  bond: "untried" | "failed" | "written";
}

export function isOpen({ state }: Pick<Job, "state">): boolean {
  return state === "hidden" || state === "offered" || state === "taken";
}

/** A name as it is compared: whatever its letter case and spacing. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll(/[\s_-]+/g, " ")
    .trim();
}

/** Whether a foe or captive is the one wanted. A fight may have put a number after the name. */
export function answersTo(name: string, wanted: string): boolean {
  const plain = plainName(name);
  return wanted !== "" && [plain, plain.replace(/ \d+$/, "")].includes(plainName(wanted));
}

/** Whether a job that has been taken asks for this foe or captive. */
export function isWanted(jobs: Readonly<Record<Id, Job>>, name: string): boolean {
  return Object.values(jobs).some(
    ({ state, met, goal }) =>
      state === "taken" && !met && goal.kind === "capture" && answersTo(name, goal.name),
  );
}
