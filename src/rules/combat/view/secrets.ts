import { omitBy } from "es-toolkit";
import type { Id } from "../../actor.ts";
import type { Campaign } from "../../campaign.ts";
import type { Combatant } from "../combatant.ts";

/** The creatures that players must not learn of. */
export function hiddenIn({ fight }: Campaign): Id[] {
  return Object.values(fight?.combatants ?? {}).flatMap(({ hidden, creature }) => (hidden ? creature : []));
}

/** The campaign as players may see it. Every query, and the odds, can be asked of this instead. */
export function withoutHidden(campaign: Campaign): Campaign {
  const { fight } = campaign;
  if (!fight) return campaign;
  const secret = hiddenIn(campaign);
  const combatants = omitBy(fight.combatants, ({ hidden }) => hidden) as Record<Id, Combatant>;
  const aftermath = fight.aftermath && {
    ...fight.aftermath,
    verdicts: fight.aftermath.verdicts.filter(({ who }) => !secret.includes(who)),
  };
  return { ...campaign, fight: { ...fight, combatants, aftermath } };
}
