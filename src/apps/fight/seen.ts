import { mapValues } from "es-toolkit";
import { owns } from "../../commands/permissions.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import type { Creature, Id } from "../../rules/actor.ts";
import { findCreature, type Campaign } from "../../rules/campaign.ts";
import type { Combatant } from "../../rules/combat/combatant.ts";
import type { Fight } from "../../rules/combat/fight.ts";
import { roundOf, type RoundView } from "../../rules/combat/view/round.ts";
import { withoutHidden } from "../../rules/combat/view/secrets.ts";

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
export interface Seen {
  campaign: Campaign;
  fight: Fight;
  round: RoundView;
  /** In the order that they joined. */
  fighters: Map<Id, SeenFighter>;
  underWay: boolean;
}

function forPlayer(whole: Campaign, fight: Fight): Campaign {
  const combatants = mapValues(fight.combatants, (one) => ({
    ...one,
    hidden: one.hidden && !owns(game.user, one.creature),
  }));
  return withoutHidden({ ...whole, fight: { ...fight, combatants } });
}

/** While the turn lies with someone unseen, nobody who is seen is acting. */
function playersRound(whole: Campaign, campaign: Campaign): RoundView {
  const [truth, shown] = [roundOf(whole), roundOf(campaign)];
  if (shown.acting.every((who) => truth.acting.includes(who))) return shown;
  const steps = shown.steps.map((step) => {
    const state = step.state === "acting" ? "next" : step.state === "next" ? "waiting" : step.state;
    return { ...step, state } as const;
  });
  return { ...shown, steps, acting: [], marker: null };
}

export function seeFight(whole = readCampaign()): Seen | undefined {
  if (!whole.fight) return undefined;
  const campaign = game.user.isGM ? whole : forPlayer(whole, whole.fight);
  const fight = campaign.fight ?? whole.fight;
  const fighters = new Map<Id, SeenFighter>();
  for (const [id, combatant] of Object.entries(fight.combatants).sort(([, a], [, b]) => a.order - b.order)) {
    const { creature: who, plight } = combatant;
    const body = findCreature(campaign, who);
    if (!body) continue;
    const standing = body.stamina.value > 0 && plight !== "scattered";
    fighters.set(who, { ...combatant, who, id, body, standing, mine: owns(game.user, who) });
  }
  const round = game.user.isGM ? roundOf(whole) : playersRound(whole, campaign);
  return { campaign, fight, round, fighters, underWay: fight.round > 0 && !fight.outcome };
}
