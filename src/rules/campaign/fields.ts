import { minBy } from "es-toolkit";

/** One side's distance fields, from the front line back. */
export const FIELDS = ["short", "middle", "far"] as const;

export type Field = (typeof FIELDS)[number];

export const SIDES = ["players", "enemies"] as const;

export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === "players" ? "enemies" : "players";
}

/** How many fields lie between this one and the front line. */
export function depthOf(field: Field): number {
  return field === "short" ? 0 : field === "middle" ? 1 : 2;
}

export function fieldBehind(field: Field): Field {
  return field === "short" ? "middle" : "far";
}

/** One move from `from` on the way to `to`. */
export function fieldTowards(from: Field, to: Field): Field {
  return from === "middle" || from === to ? to : "middle";
}

/** The nearest of `fields`; of two as near, the first. With none to choose from, `field` itself. */
export function nearestField(field: Field, fields: readonly Field[]): Field {
  const distance = (other: Field): number => Math.abs(depthOf(other) - depthOf(field));
  return minBy(fields, distance) ?? field;
}
