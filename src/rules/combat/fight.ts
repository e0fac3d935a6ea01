import type { Id } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import type { TreasureTier } from "../debt/treasure.ts";
import type { Chase } from "../house-rules/chase-state.ts";
import { refuse } from "../play.ts";
import { keysOf } from "../records.ts";
import type { Aftermath } from "./aftermath/verdicts.ts";
import type { Pending, Unstruck } from "./blow.ts";
import type { Field, Side } from "./fields.ts";
import type { GroupKind } from "./groups.ts";

export const MAX_COMBATANTS = 200;

/** Being downed is not among these: it is having no Stamina. */
export const CONDITIONS = ["knockedDown", "poisoned", "burning", "mounted"] as const;

export type Condition = (typeof CONDITIONS)[number];

/** `prey` is next to be eaten, and can still be healed. The rest are out of the fight for good. */
export const PLIGHTS = ["none", "prey", "eaten", "thrall", "slain", "scattered"] as const;

export type Plight = (typeof PLIGHTS)[number];

export interface Combatant extends Record<Condition, boolean> {
  /** Its character or foe. If that is gone, the fight goes on without it. */
  creature: Id;
  /** Its place among those in one step. */
  order: number;
  side: Side;
  field: Field;
  /** A rider who has charged: `field` is then one of the other side's. */
  across: boolean;
  plight: Plight;
  /** The round in which it last acted. */
  acted: number;
  /** Its step has come, so the turn stays with it wherever the GM puts it. */
  called: boolean;
  hidden: boolean;
  /** The weapons that it has thrown. They stay in their Slots until the aftermath. */
  thrown: Id[];
  triedTrap: boolean;
  pending: Pending | null;
  unstruck: Unstruck | null;
}

/** A charge that is under way while its rider decides about a blow. */
export interface Charge {
  rider: Id;
  targets: Id[];
  /** Those with Long weapons who have yet to strike at it. */
  braced: Id[];
}

export interface FightOutcome {
  /** Null when both sides withdraw. */
  winner: Side | null;
  how: "broke" | "scattered" | "retreated" | "called";
}

export interface FightSource {
  group: GroupKind;
  /** Whatever its opener needs to find the place again, such as a hex; or "". */
  place: string;
}

export interface Fight {
  id: Id;
  /** 0 until the fight starts. */
  round: number;
  /** 0 to 5, then 6 for those whose step had passed before they stood in it. */
  step: number;
  /** The last round whose poison has been suffered, so that stepping back does not repeat it. */
  roundsEnded: number;
  /** The party is surprised. */
  surprise: boolean;
  /** The side that will retreat when this round ends. */
  retreating: Side | null;
  /** The GM has ruled that neither side breaks. */
  toTheLast: boolean;
  charge: Charge | null;
  outcome: FightOutcome | null;
  source: FightSource | null;
  /** One tier for each group that has treasure. */
  treasure: TreasureTier[];
  combatants: Record<Id, Combatant>;
  chase: Chase | null;
  aftermath: Aftermath | null;
}

export function newFight(id: Id): Fight {
  return {
    id,
    round: 0,
    step: 0,
    roundsEnded: 0,
    surprise: false,
    retreating: null,
    toTheLast: false,
    charge: null,
    outcome: null,
    source: null,
    treasure: [],
    combatants: {},
    chase: null,
    aftermath: null,
  };
}

export function newCombatant(creature: Id, side: Side, field: Field, order = 0): Combatant {
  return {
    creature,
    order,
    side,
    field,
    across: false,
    knockedDown: false,
    poisoned: false,
    burning: false,
    mounted: false,
    plight: "none",
    acted: 0,
    called: false,
    hidden: false,
    thrown: [],
    triedTrap: false,
    pending: null,
    unstruck: null,
  };
}

export const COMBATANT_KEYS = keysOf(newCombatant("", "players", "short"));

export function fightOf(campaign: Campaign): Fight {
  return campaign.fight ?? refuse({ reason: "noFight" });
}

/** Its chase or its aftermath has begun, so who was in it and how they stood is settled. */
export function isWindingUp({ aftermath, chase }: Fight): boolean {
  return aftermath !== null || chase !== null;
}

/** A creature's place in the fight, if it has one. */
export function combatantOf({ fight }: Campaign, who: Id): Combatant | undefined {
  return Object.values(fight?.combatants ?? {}).find(({ creature }) => creature === who);
}

/** It is in a fight that has started and not yet ended, where things cost actions. */
export function isFightingNow(campaign: Campaign, who: Id): boolean {
  const { fight } = campaign;
  return fight !== null && fight.round > 0 && !fight.outcome && combatantOf(campaign, who) !== undefined;
}
