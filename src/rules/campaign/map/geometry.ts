import { defineHex, Direction, Grid, line, neighborOf, Orientation, ring } from "honeycomb-grid";

/** Axial coordinates of a flat-topped hex. North is `r - 1`. */
export interface Coord {
  q: number;
  r: number;
}

export type HexKey = `${number},${number}`;

/** In the order of a d6: 1 is north, then clockwise. */
export const HEX_SIDES = ["north", "north-east", "south-east", "south", "south-west", "north-west"] as const;

export type HexSide = (typeof HEX_SIDES)[number];

export const ORIGIN: Coord = { q: 0, r: 0 };

const Cell = defineHex({ orientation: Orientation.FLAT });
const plane = new Grid(Cell);

const STEPS = [Direction.N, Direction.NE, Direction.SE, Direction.S, Direction.SW, Direction.NW].map(
  (direction) => coordOf(neighborOf(new Cell(ORIGIN), direction)),
);

/** The bare coordinates of anything that has them. Adding zero turns -0, which JSON cannot hold, into 0. */
export function coordOf({ q, r }: Coord): Coord {
  return { q: q + 0, r: r + 0 };
}

export function keyOf({ q, r }: Coord): HexKey {
  return `${q},${r}`;
}

export function isSameHex(a: Coord, b: Coord | null): boolean {
  return a.q === b?.q && a.r === b.r;
}

/** In the order of `HEX_SIDES`. */
export function neighborsOf({ q, r }: Coord): Coord[] {
  return STEPS.map((step) => ({ q: q + step.q, r: r + step.r }));
}

export function neighborOn(at: Coord, side: HexSide): Coord {
  return neighborsOf(at)[HEX_SIDES.indexOf(side)] as Coord;
}

/** In hexes. */
export function distanceBetween(from: Coord, to: Coord): number {
  return plane.distance(from, to);
}

/** The side by which one would set out for another hex. */
export function sideTowards(from: Coord, to: Coord): HexSide | null {
  const [, first = null] = line({ start: from, stop: to })((at) => new Cell(at));
  return HEX_SIDES[neighborsOf(from).findIndex((next) => isSameHex(next, first))] ?? null;
}

export function ringAround(center: Coord, radius: number): Coord[] {
  if (radius === 0) return [coordOf(center)];
  return ring({ center, radius })((at) => new Cell(at)).map(coordOf);
}

/** Every hex within a radius, nearest first. */
export function hexesAround(center: Coord, radius: number): Coord[] {
  return Array.from({ length: radius + 1 }, (_, distance) => ringAround(center, distance)).flat();
}
