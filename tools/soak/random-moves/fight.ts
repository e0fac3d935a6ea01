import { fightIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { CONDITIONS } from "../../../src/rules/campaign/combatant.ts";
import { FIELDS, SIDES, type Field } from "../../../src/rules/campaign/fields.ts";
import { FIGHT_FATES } from "../../../src/rules/combat/aftermath/verdicts.ts";
import { GROUPS } from "../../../src/rules/combat/groups.ts";
import { roundOf } from "../../../src/rules/combat/view/round.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import { keysOf } from "../../../src/rules/core/records.ts";
import { TREASURE_TIERS } from "../../../src/rules/debt/treasure.ts";
import { itemsOfType } from "../../../src/rules/items/item.ts";
import { attempt, type Move, type RandomMoves, type Situation } from "../move.ts";
import type { Random } from "../random.ts";
import { nothing, someCombatant } from "./picks.ts";

const anyone = ({ campaign, random }: Situation): Id =>
  random.pick(Object.values(fightIn(campaign)?.combatants ?? {}).flatMap(({ creature }) => creature || []));
/** As often as not, one who has a blow to answer or an action to take. */
function someone(now: Situation): Id {
  const other = anyone(now);
  const { waiting, acting } = roundOf(now.campaign);
  return now.random.pick([...waiting, ...acting.slice(0, 1), other]);
}

const one = (now: Situation) => ({ who: someone(now) });
const pair = (now: Situation) => ({ who: someone(now), target: anyone(now) });
const leavers = (now: Situation) => ({ combatants: [someCombatant(now)] });
const someField = ({ random }: Situation): Field => random.pick(FIELDS);

/** What one character does with what they carry, whether or not it would help. */
export const ARMED_MOVES: RandomMoves = {
  castRune: (now) => ({
    who: now.who,
    item: now.random.pick(itemsOfType(now.hero, "rune")).id,
    ...(now.random.oneIn(2) && { target: anyone(now) }),
  }),
  setTrap: (now) => ({ who: now.who, target: anyone(now) }),
  strike: (now) => ({
    who: now.who,
    target: anyone(now),
    weapon: now.random.pick(itemsOfType(now.hero, "weapon")).id,
  }),
};

export const FIGHT_MOVES: RandomMoves = {
  ...ARMED_MOVES,
  assist: (now) => ({ who: anyone(now), to: now.who, task: "strike" }),
  breakShield: one,
  changeField: (now) => ({ ...one(now), field: someField(now) }),
  decideLot: (now) => ({ ...one(now), lot: now.random.pick(FIGHT_FATES) }),
  deploy: (now) => ({ who: now.who, field: someField(now), mounted: now.random.oneIn(4) }),
  dismount: one,
  drain: pair,
  fall: (now) => ({ ...one(now), metres: now.random.between(2, 9) }),
  nextRound: nothing,
  nextStep: nothing,
  nextTurn: nothing,
  rampage: pair,
  retreat: ({ random }) => ({ side: random.pick(SIDES) }),
  splitUp: nothing,
  standUp: one,
  strike: (now) => ({
    ...pair(now),
    ...(now.random.oneIn(3) && { also: anyone(now) }),
    how: now.random.pick(["strike", "throw", "charge"] as const),
  }),
};

export const GM_FIGHT_MOVES: RandomMoves = {
  addGroup: ({ random }) => ({ group: random.pick(keysOf(GROUPS)), size: 2 }),
  clearFight: nothing,
  endFight: ({ random }) => ({ winner: random.pick([...SIDES, null]) }),
  fightOn: nothing,
  joinFight: (now) => ({ who: now.who, field: someField(now) }),
  leaveFight: leavers,
  removeTokens: leavers,
  placeFighter: (now) => ({
    ...one(now),
    field: someField(now),
    across: now.random.oneIn(4),
    ...(now.random.oneIn(4) && { side: now.random.pick(SIDES) }),
  }),
  previousRound: nothing,
  previousTurn: nothing,
  setCondition: (now) => ({ ...one(now), condition: now.random.pick(CONDITIONS), on: now.random.oneIn(2) }),
  revealAftermath: nothing,
  setHidden: (now) => ({ ...one(now), hidden: now.random.oneIn(2) }),
  setSurprise: ({ random }) => ({ surprise: random.oneIn(2) }),
  setTreasure: ({ random }) => ({ tiers: TREASURE_TIERS.filter(() => random.oneIn(4)) }),
  waiveBlow: one,
};

/** A GM with secrets often hides a foe before the fight starts, and now and then hides or reveals one later. */
export function hideOrReveal(campaign: Campaign, random: Random): Move | undefined {
  const { foes } = campaign;
  const fight = fightIn(campaign);
  if (!fight || !random.oneIn(fight.round === 0 ? 4 : 30)) return undefined;
  const [one] = random.any(Object.values(fight.combatants).filter(({ creature }) => foes[creature]));
  return one && attempt("setHidden", { who: one.creature, hidden: !one.hidden });
}
