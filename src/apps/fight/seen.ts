import { partyOrAlly } from "../../commands/definitions/fight/rights.ts";
import { knownCampaign, senderOf } from "../../commands/known.ts";
import { owns } from "../../commands/permissions.ts";
import { viewedCombat } from "../../commands/viewed-fight.ts";
import { fightIn, findCreature, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Combatant } from "../../rules/campaign/combatant.ts";
import type { Fight } from "../../rules/campaign/fight.ts";
import { roundOf, type RoundView } from "../../rules/combat/view/round.ts";
import type { Creature, Id } from "../../rules/core/actor.ts";

export interface SeenFighter extends Combatant {
  who: Id;
  /** Its Combatant document's. */
  id: Id;
  body: Creature;
  /** This user may act for it. */
  mine: boolean;
  standing: boolean;
}

/** The fight as this user may know it. The tracker, the board and the sheets ask nothing else. */
export interface SeenFight {
  campaign: Campaign;
  fight: Fight;
  round: RoundView;
  /** In the order that they joined. */
  fighters: Map<Id, SeenFighter>;
  underWay: boolean;
}

/** The campaign about the fight in view, and about the party that is in it. */
export function campaignOfViewedFight(): Campaign {
  return knownCampaign([viewedCombat()?.id ?? ""]);
}

/** This user may call a retreat, and roll the aftermath. */
export function speaksForParty(campaign: Campaign): boolean {
  return game.user.isGM || partyOrAlly(senderOf(game.user), {}, campaign);
}

export function seeFight(campaign = campaignOfViewedFight()): SeenFight | undefined {
  const fight = fightIn(campaign);
  if (!fight) return undefined;
  const fighters = new Map<Id, SeenFighter>();
  for (const [id, combatant] of Object.entries(fight.combatants).sort(([, a], [, b]) => a.order - b.order)) {
    const { creature: who, plight } = combatant;
    const body = findCreature(campaign, who);
    if (!body) continue;
    const standing = body.stamina.value > 0 && plight !== "scattered";
    fighters.set(who, {
      ...combatant,
      who,
      id,
      body,
      standing,
      mine: game.user.isGM || owns(game.user, who),
    });
  }
  const round = roundOf(campaign);
  return { campaign, fight, round, fighters, underWay: fight.round > 0 && !fight.outcome };
}
