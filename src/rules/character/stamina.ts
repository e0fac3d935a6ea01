import type { Creature } from "../actor.ts";
import type { Play } from "../play.ts";

export function isHurt({ stamina }: Creature): boolean {
  return stamina.value < stamina.max;
}

/** Never past the maximum. */
export function restoreStamina(play: Play, creature: Creature, most: number): void {
  const { stamina } = creature;
  const amount = Math.min(most, stamina.max - stamina.value);
  if (amount <= 0) return;
  stamina.value += amount;
  play.emit({ type: "staminaRestored", who: creature.id, amount, ...stamina });
}
