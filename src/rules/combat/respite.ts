import type { Creature, Id } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import type { Refusal } from "../events.ts";
import { forbid, type Play } from "../play.ts";
import { startingFields } from "./arming.ts";
import { combatantOf } from "./fight.ts";

/**
 * From a fight's first round until its aftermath, those in it have no time for anything else. Otherwise a night's
 * rest or a bed would cheat a survival roll. Unless told who, it asks after the whole party.
 */
export function fightBar(campaign: Campaign, among?: readonly Id[]): Refusal | undefined {
  const { fight, party, characters } = campaign;
  if (!fight || (fight.round === 0 && !fight.outcome)) return undefined;
  const busy = (among ?? party?.members ?? Object.keys(characters)).some((who) => combatantOf(campaign, who));
  return busy ? { reason: "fightUnfinished" } : undefined;
}

export function requireRespite(play: Play, among?: readonly Id[]): void {
  const bar = fightBar(play.campaign, among);
  if (bar) forbid(play, bar);
}

/** Armor can be changed until the fight starts, but not for a suit that could not start where its wearer stands. */
export function requireTimeToDress(play: Play, creature: Creature): void {
  const who = creature.id;
  requireRespite(play, [who]);
  const combatant = combatantOf(play.campaign, who);
  if (!combatant) return;
  const allowed = startingFields(creature, combatant.mounted);
  if (!allowed.includes(combatant.field)) forbid(play, { reason: "startsOnlyIn", who, field: [...allowed] });
}
