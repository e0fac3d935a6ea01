import { fightIn, focusedOn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import {
  creaturesIn,
  fightsInPlay,
  hasStarted,
  isPrepared,
  type Fight,
} from "../../../src/rules/campaign/fight.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { attempt, offer, type Move } from "../move.ts";
import type { Random } from "../random.ts";

const MOST_FIGHTS = 3;

/** The table turns to any fight that has started, or else is about to. Now and then the GM turns to a prepared one. */
export function lookAtSomeFight(campaign: Campaign, random: Random): Campaign {
  const inPlay = fightsInPlay(campaign);
  const prepared = Object.values(campaign.fights).filter(isPrepared);
  const choices = [
    prepared.length > 0 && random.oneIn(inPlay.length > 0 ? 2 : 12) ? prepared : [],
    inPlay.filter(hasStarted),
    inPlay,
  ];
  const [fight] = random.any(choices.find((some) => some.length > 0) ?? []);
  return focusedOn(campaign, { fight: fight?.id ?? "" });
}

/** The GM prepares one more fight, or takes someone out of this one who is wanted in another. */
export function prepareAnother(campaign: Campaign, random: Random): Move | undefined {
  const [fight, all] = [fightIn(campaign), Object.values(campaign.fights)];
  const wanted = all.filter((other) => other !== fight).flatMap(creaturesIn);
  const combatants = Object.entries(fight?.combatants ?? {}).flatMap(([id, { creature }]) =>
    wanted.includes(creature) ? id : [],
  );
  if (combatants.length > 0 && fight?.round && !fight.outcome) return attempt("leaveFight", { combatants });
  return all.length < MOST_FIGHTS && random.oneIn(fight ? 40 : 200) ? offer("prepareFight", {}) : undefined;
}

/** Each takes only one of the party, so that the others are free for another fight. */
export function nextPreparation(campaign: Campaign, random: Random, fight: Fight): Move {
  const fighters = creaturesIn(fight);
  const [member] = random.any(membersOf(campaign));
  if (!member || random.oneIn(12)) return { ...offer("clearFight", {}), byGM: true };
  if (!fighters.some((who) => campaign.foes[who])) return offer("addGroup", { group: "bandits", size: 2 });
  if (fighters.some((who) => campaign.characters[who]))
    return random.pick([attempt("startFight", {}), offer("setSurprise", { surprise: !fight.surprise })]);
  return { ...offer("joinFight", { who: member.id }), byGM: true };
}
