import type { Campaign } from "../../campaign/campaign.ts";
import { FIELDS, SIDES, type Field, type Side } from "../../campaign/fields.ts";
import type { Id } from "../../core/actor.ts";
import { recordOf } from "../../core/records.ts";
import {
  hasNotActed,
  isActing,
  isBetweenRounds,
  isOutward,
  markerOf,
  stepFor,
  stepOf,
} from "../engine/accordion.ts";
import { isTheGms } from "../engine/autopilot.ts";
import { sideOf, type Battle } from "../engine/battle.ts";
import { isDowned, type Fighter } from "../engine/fighter.ts";
import { gapBefore } from "../engine/lines.ts";
import { breaksAt, makesLastStand, wouldScatter } from "../engine/morale.ts";
import { viewBattle } from "../live/muster.ts";

export interface StepView {
  side: Side;
  field: Field;
  state: "done" | "acting" | "next" | "waiting";
  /** Everyone whose step it is, the spent and the downed too. */
  who: Id[];
}

export interface Morale {
  fielded: number;
  downed: number;
  breaksAt: number;
  /** It has broken, and fights on by the GM's ruling. */
  lastStand: boolean;
  /** Downing its leader would scatter others. */
  hasLeader: boolean;
}

/** How near a side's enemy has come. */
export interface Line {
  /** The side's fighters also count as this many fields nearer. */
  closed: number;
  /** The enemy will close by one more field when the round ends. */
  closing: boolean;
}

export interface RoundView {
  round: number;
  outward: boolean;
  /** An index into `steps`, or 6 while those whom their step passed by catch up. */
  step: number;
  steps: StepView[];
  /** Those who may act now, in any order. */
  acting: Id[];
  marker: Id | null;
  unspent: Id[];
  /** Those with a blow to answer. */
  waiting: Id[];
  /** "Run enemies" has something to do. */
  enemiesCanRun: boolean;
  /** A retreat would happen at once, and not at the round's end. */
  canRetreatNow: boolean;
  morale: Record<Side, Morale>;
  lines: Record<Side, Line>;
}

function idsOf(fighters: readonly Fighter[]): Id[] {
  return fighters.map(({ creature }) => creature);
}

function stepsOf(battle: Battle, underWay: boolean): StepView[] {
  const later = battle.fighters.filter((one) => hasNotActed(battle, one) && !isActing(battle, one));
  const next = Math.min(...later.map((one) => stepOf(battle, one)).filter((step) => step > battle.step));
  const stateOf = (step: number): StepView["state"] => {
    if (!underWay) return battle.outcome ? "done" : "waiting";
    if (step <= battle.step) return step === battle.step ? "acting" : "done";
    return step === next ? "next" : "waiting";
  };
  return SIDES.flatMap((side) => FIELDS.map((field) => ({ side, field, step: stepFor(battle, side, field) })))
    .sort((a, b) => a.step - b.step)
    .map(({ side, field, step }) => {
      const who = idsOf(battle.fighters.filter((fighter) => stepOf(battle, fighter) === step));
      return { side, field, state: stateOf(step), who };
    });
}

function moraleOf(battle: Battle, side: Side): Morale {
  const fighters = sideOf(battle, side);
  const fielded = fighters.length;
  const lastStand = makesLastStand(fighters);
  const leaders = fighters.filter(({ traits }) => traits.leader);
  const followed = fighters.some((fighter) => wouldScatter(fighter) && !fighter.traits.leader);
  return {
    fielded,
    downed: fighters.filter(isDowned).length,
    breaksAt: lastStand ? fielded : Math.min(fielded, breaksAt(fielded)),
    lastStand,
    hasLeader: !lastStand && followed && !leaders.every(isDowned),
  };
}

/** The round as the tracker and the board show it. There must be a fight. */
export function roundOf(campaign: Campaign): RoundView {
  const battle = viewBattle(campaign);
  const underWay = battle.round > 0 && !battle.outcome;
  const waiting = battle.fighters.filter(({ pending }) => pending);
  const free = underWay && waiting.length === 0;
  const marker = underWay ? markerOf(battle) : undefined;
  const opposed = battle.players.length > 0 && battle.enemies.length > 0;
  return {
    round: battle.round,
    outward: isOutward(battle.round),
    step: battle.step,
    steps: stepsOf(battle, underWay),
    acting: free ? idsOf(battle.fighters.filter((fighter) => isActing(battle, fighter))) : [],
    marker: marker?.creature ?? null,
    unspent: idsOf(battle.fighters.filter((fighter) => hasNotActed(battle, fighter))),
    waiting: idsOf(waiting),
    enemiesCanRun: free && opposed && (!marker || isTheGms(marker)),
    canRetreatNow: free && isBetweenRounds(battle),
    morale: recordOf(SIDES, (side) => moraleOf(battle, side)),
    lines: recordOf(SIDES, (side) => ({
      closed: underWay ? battle.closed[side] : 0,
      closing: underWay && battle.closed[side] < gapBefore(battle, sideOf(battle, side)),
    })),
  };
}
