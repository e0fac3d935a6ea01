import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import { FIELDS } from "../../../src/rules/campaign/fields.ts";
import { combatantOf, fightOf, type Fight } from "../../../src/rules/campaign/fight.ts";
import { GOODS } from "../../../src/rules/campaign/map/terrain.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { planAftermath } from "../../../src/rules/combat/aftermath/plan.ts";
import { fighterIn } from "../../../src/rules/combat/engine/battle.ts";
import { runeTargets } from "../../../src/rules/combat/engine/runes.ts";
import { viewBattle } from "../../../src/rules/combat/live/muster.ts";
import { optionsOf, type RuneOption } from "../../../src/rules/combat/view/options.ts";
import { roundOf } from "../../../src/rules/combat/view/round.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import { attempt, offer, type Move } from "../move.ts";
import type { Random } from "../random.ts";

/** The party gives up a fight that has dragged on so long. */
const MOST_ROUNDS = 30;

/** A field of hidden fighters alone must seem empty. The GM's tracker aims at it by naming one of them. */
function aimed(campaign: Campaign, who: Id, option: RuneOption): RuneOption {
  const { item, field } = option;
  if (!field) return option;
  const battle = viewBattle(campaign);
  const caster = fighterIn(battle, who);
  const rune = caster?.runes.find(({ id }) => id === item);
  const caught = caster && rune ? runeTargets(battle, caster, { rune, field, target: null }) : [];
  const [first] = caught;
  return first && caught.every(({ hidden }) => hidden) ? { ...option, target: first.creature } : option;
}

/** One of the things that the tracker offers a fighter. */
function byHand(campaign: Campaign, random: Random, who: Id): Move {
  const options = optionsOf(campaign, who);
  const strikes = random.any(options.strikes).map(({ target, weapon, how, splitWith }) => {
    const [also] = random.any(splitWith);
    return offer("strike", { who, target, weapon, how, ...(also && { also }) });
  });
  const moves = [
    ...random
      .any(options.runes)
      .map((rune) => offer("castRune", { who, ...aimed(campaign, who, rune), good: random.pick(GOODS) })),
    ...random.any(options.moves).map((field) => offer("changeField", { who, field })),
    ...random.any(options.readies).map((weapon) => offer("readyWeapon", { who, weapon })),
    ...random.any(options.drains).map((target) => offer("drain", { who, target })),
    ...(options.canStand ? [offer("standUp", { who })] : []),
    ...(options.canDismount ? [offer("dismount", { who })] : []),
    ...(options.canRampage ? [offer("rampage", { who })] : []),
  ];
  return random.pick([
    ...strikes,
    ...strikes,
    ...strikes,
    ...moves,
    offer(random.oneIn(4) ? "pass" : "runOne", { who }),
  ]);
}

function beforeTheFight(campaign: Campaign, random: Random): Move {
  // Someone may have been lost since they joined, and the fight cannot start with them.
  const combatants = Object.entries(fightOf(campaign).combatants).flatMap(([id, { creature }]) =>
    (campaign.characters[creature]?.fate ?? "alive") === "alive" ? [] : id,
  );
  if (combatants.length > 0) return { ...offer("leaveFight", { combatants }), byGM: true };
  const outside = membersOf(campaign).filter(({ id }) => !combatantOf(campaign, id));
  const [latecomer] = outside;
  if (latecomer)
    return random.pick([
      offer("fieldParty", {}),
      offer("joinFight", { who: latecomer.id, field: random.pick(FIELDS) }),
    ]);
  const traps = random
    .any(membersOf(campaign))
    .flatMap(({ id: who }) =>
      random.any(optionsOf(campaign, who).traps).map((target) => offer("setTrap", { who, target })),
    );
  return random.pick([...traps, offer("startFight", {})]);
}

function afterTheFight(campaign: Campaign, random: Random, { aftermath, chase }: Fight): Move {
  if (!aftermath && !chase) return offer("rollAftermath", {});
  if (!aftermath)
    return !chase?.begun && random.oneIn(3)
      ? offer("splitUp", {})
      : offer("runChase", { rollItOut: random.oneIn(2) });
  const decisions = random
    .any(planAftermath(campaign).filter(({ open }) => open.length > 1))
    .map(({ verdict, open }) => offer("decideLot", { who: verdict.who, lot: random.pick(open) }));
  return random.pick([...decisions, offer("applyAftermath", {})]);
}

/** A move that brings the fight nearer its end. */
export function nextFightMove(campaign: Campaign, random: Random, fight: Fight): Move {
  const { waiting, acting, enemiesCanRun, morale } = roundOf(campaign);
  const [who] = waiting;
  if (who) {
    const breaks = combatantOf(campaign, who)?.pending?.canBreakShield && random.oneIn(2);
    return breaks ? attempt("breakShield", { who }) : offer("takeBlow", { who });
  }
  if (fight.outcome) return afterTheFight(campaign, random, fight);
  if (fight.round === 0) return beforeTheFight(campaign, random);
  if (morale.players.fielded === 0 || morale.enemies.fielded === 0)
    return offer("endFight", { winner: null });
  if (fight.round > MOST_ROUNDS)
    return fight.retreating ? offer("nextRound", {}) : offer("retreat", { side: "players" });
  if (fight.retreating && random.oneIn(4)) return offer("retreat", { side: fight.retreating, on: false });
  if (random.oneIn(10)) return offer("runEnemies", { party: true });
  if (enemiesCanRun && !random.oneIn(6)) return offer("runEnemies", { party: false });
  return acting.length > 0 ? byHand(campaign, random, random.pick(acting)) : offer("nextTurn", {});
}
