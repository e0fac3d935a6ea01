import type { Creature, Id } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import { forbid, type Play } from "../play.ts";
import { whereabouts } from "../world/whereabouts.ts";
import { isMember } from "./party.ts";

export function isHurt({ stamina }: Creature): boolean {
  return stamina.value < stamina.max;
}

export function isHaunted(campaign: Campaign, who: Id): boolean {
  return isMember(campaign, who) && whereabouts(campaign).haunted;
}

/** For a remedy that would be used up for nothing. */
export function requireHealing(play: Play, patient: Creature): void {
  if (!isHurt(patient)) forbid(play, { reason: "unhurt", who: patient.id });
  if (isHaunted(play.campaign, patient.id)) forbid(play, { reason: "trollsAllowNoRest" });
}

/** Never past the maximum, and never for a party in a troll lair. */
export function restoreStamina(play: Play, creature: Creature, most: number): void {
  const { stamina } = creature;
  const amount = Math.min(most, stamina.max - stamina.value);
  if (amount <= 0) return;
  if (isHaunted(play.campaign, creature.id)) return play.emit({ type: "sleepless" });
  stamina.value += amount;
  play.emit({ type: "staminaRestored", who: creature.id, amount, ...stamina });
}
