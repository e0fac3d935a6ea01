import type { Creature } from "../actor.ts";
import type { Play } from "../play.ts";
import { whereabouts } from "../world/whereabouts.ts";

export function isHurt({ stamina }: Creature): boolean {
  return stamina.value < stamina.max;
}

/** Never past the maximum, and never for a party in a troll lair. */
export function restoreStamina(play: Play, creature: Creature, most: number): void {
  const { stamina } = creature;
  const amount = Math.min(most, stamina.max - stamina.value);
  if (amount <= 0) return;
  const { campaign } = play;
  if (campaign.party?.members.includes(creature.id) && whereabouts(campaign).haunted) {
    return play.emit({ type: "sleepless" });
  }
  stamina.value += amount;
  play.emit({ type: "staminaRestored", who: creature.id, amount, ...stamina });
}
