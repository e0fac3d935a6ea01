import { sum } from "es-toolkit";
import type { Settings } from "../core/settings.ts";

/** `magic` is a rune or a potion. Modifiers from `position` always add up. */
export const SOURCES = ["item", "vocation", "magic", "position"] as const;

export const MOST_MODIFIER = 6;

export const MOST_CHANCES = 5;

export interface Modifier {
  source: (typeof SOURCES)[number];
  amount: number;
}

/** Of a bonus and a penalty of one size, the bonus counts as the larger. */
function larger(a: number, b: number): number {
  return Math.abs(a) === Math.abs(b) ? Math.max(a, b) : Math.abs(a) > Math.abs(b) ? a : b;
}

/** With the house rule on, only the largest modifier from each kind of source counts. */
export function totalOf(
  { overlappingEffects }: Pick<Settings, "overlappingEffects">,
  modifiers: readonly Modifier[],
): number {
  const counted = { item: 0, vocation: 0, magic: 0, position: 0 };
  for (const { source, amount } of modifiers) {
    const overlaps = overlappingEffects && source !== "position";
    counted[source] = overlaps ? larger(counted[source], amount) : counted[source] + amount;
  }
  return sum(Object.values(counted));
}
