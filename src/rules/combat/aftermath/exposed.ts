import { pickBy } from "es-toolkit";
import { fightIn, type Campaign } from "../../campaign/campaign.ts";
import { combatantOf, fightOf, type Fight } from "../../campaign/fight.ts";
import type { Id } from "../../core/actor.ts";
import { lives, planAftermath, type PlannedFate } from "./plan.ts";
import { ranAway } from "./verdicts.ts";

/** Whether a fighter's fate, or its being there at all, changes anything for the characters. */
function matters(campaign: Campaign, { verdict, fate, open }: PlannedFate, plans: PlannedFate[]): boolean {
  const foe = campaign.foes[verdict.who];
  if (!foe) return true;
  const { dreadful, devours, venomous, prophetic } = foe.traits;
  const opponents = plans.filter((other) => other.verdict.side !== verdict.side);
  return (
    [fate, ...open].includes("captured") ||
    (!lives(fate) && (foe.bounty > 0 || venomous || prophetic)) ||
    (dreadful && opponents.some((other) => ranAway(other.verdict))) ||
    (devours && opponents.some((other) => other.fate === "eaten" || other.fate === "thrall"))
  );
}

/** The hidden fighters whom the aftermath reveals, since its preview would be wrong without them. */
export function exposedIn(campaign: Campaign): Id[] {
  const { aftermath, combatants = {} } = fightIn(campaign) ?? {};
  if (!aftermath || !Object.values(combatants).some(({ hidden }) => hidden)) return [];
  const plans = planAftermath(campaign);
  return plans
    .filter((plan) => combatantOf(campaign, plan.verdict.who)?.hidden && matters(campaign, plan, plans))
    .map(({ verdict }) => verdict.who);
}

/** The fight without those who stay hidden. Its treasure and its story come from this, so they give nobody away. */
export function fightInSight(campaign: Campaign): Fight {
  const [fight, exposed] = [fightOf(campaign), exposedIn(campaign)];
  const combatants = pickBy(
    fight.combatants,
    ({ hidden, creature }) => !hidden || exposed.includes(creature),
  );
  return { ...fight, combatants: combatants as Fight["combatants"] };
}
