import { sumBy } from "es-toolkit";
import type { Campaign } from "../../campaign/campaign.ts";
import {
  combatantOf,
  creaturesIn,
  fightOf,
  sourceOf,
  type FightOutcome,
  type FightSource,
} from "../../campaign/fight.ts";
import type { Foe } from "../../campaign/foe.ts";
import type { Hoard } from "../../campaign/map/place.ts";
import type { Id } from "../../core/actor.ts";
import { worthOf } from "../../debt/treasure.ts";
import { fightInSight } from "./exposed.ts";
import { aftermathOf, carriersOf, lives, type PlannedFate } from "./plan.ts";

/** What the rest of the world learns from a fight. */
export interface FightResult extends FightOutcome {
  source: FightSource | null;
  /** The slugs of the enemies who are alive and free. */
  survivors: string[];
  /** What became of each of the GM's own foes. */
  ownFoes: { row: Id; name: string; isFree: boolean; carrier: Id | null }[];
  /** What the party took of the treasure that the GM put with them. */
  hoard: Hoard | undefined;
  /** Of those whom the players know of. */
  killed: number;
  /** What the treasure won is worth, in coins. */
  loot: number;
  /** How many cyclopes lie where the party can read them. */
  entrails: number;
  /** A serpent has been slain. */
  cursedSoil: boolean;
  /** The characters who wake in the nearest settlement. */
  ransomed: Id[];
  /** No character who fought is left. */
  partyLost: boolean;
}

export function enemiesWho(
  campaign: Campaign,
  plans: PlannedFate[],
  chosen: (plan: PlannedFate) => boolean,
): Foe[] {
  return plans.flatMap((plan) =>
    plan.verdict.side === "enemies" && chosen(plan) ? (campaign.foes[plan.verdict.who] ?? []) : [],
  );
}

export function resultOf(campaign: Campaign, plans: PlannedFate[]): FightResult {
  const [fight, inSight] = [fightOf(campaign), fightInSight(campaign)];
  const { winner = null, how = "called" } = fight.outcome ?? {};
  const met = sourceOf(fight);
  const dead = enemiesWho(campaign, plans, ({ fate }) => !lives(fate));
  const free = enemiesWho(campaign, plans, ({ fate }) => lives(fate) && fate !== "captured");
  const held = plans.filter(({ fate }) => fate === "captured" || fate === "stripped");
  return {
    // The party knows whom it met on the road, even if they are all hidden.
    source: met?.place ? met : sourceOf(inSight),
    winner,
    how,
    survivors: free.map(({ slug }) => slug),
    ownFoes: plans.flatMap(({ verdict: { who }, carrier }) => {
      const row = combatantOf(campaign, who)?.band?.row;
      const name = campaign.foes[who]?.name ?? "";
      return row ? { row, name, carrier, isFree: free.some(({ id }) => id === who) } : [];
    }),
    hoard: carriersOf(campaign, plans).length > 0 ? aftermathOf(campaign).hoard : undefined,
    killed: dead.filter(({ id }) => creaturesIn(inSight).includes(id)).length,
    loot: sumBy(aftermathOf(campaign).treasure, worthOf),
    entrails: winner === "players" ? dead.filter(({ traits }) => traits.prophetic).length : 0,
    cursedSoil: dead.some(({ traits }) => traits.venomous),
    ransomed: carriersOf(campaign, held).map(({ id }) => id),
    partyLost: carriersOf(campaign, plans).length === 0,
  };
}
