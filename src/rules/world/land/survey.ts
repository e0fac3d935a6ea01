import { pickOne, seededDice, type Dice } from "../../dice.ts";
import { hexAt, putHex, type Atlas } from "../atlas.ts";
import { isSameHex, neighboursOf, type Coord } from "../geometry.ts";
import { newHex, type Hex } from "../hex.ts";
import type { Terrain } from "../terrain.ts";
import { rollPatch, type Patch } from "./terrain-table.ts";

/** The means of rolling land onto a map. */
export interface Survey {
  atlas: Pick<Atlas, "chunks" | "seed">;
  /** For the game's tables. */
  dice: Dice;
  /** For shapes, which the game leaves to whoever draws the map, and which no card need show. */
  scatter: Dice;
  /** The party is there to see what is rolled. */
  inSight: boolean;
  /** Where it may write. */
  covers(at: Coord): boolean;
}

/** Dice of a place's own. They are not the table's, so no card can show them. */
function diceOfPlace(seed: number, { q, r }: Coord): Dice {
  return seededDice((seed ^ Math.imul(q, 73_856_093) ^ Math.imul(r, 19_349_663)) >>> 0);
}

export function surveyInSight(atlas: Survey["atlas"], at: Coord, dice: Dice): Survey {
  return { atlas, dice, scatter: diceOfPlace(atlas.seed, at), inSight: true, covers: () => true };
}

export function surveyUnseen(atlas: Survey["atlas"], dice: Dice): Survey {
  return { atlas, dice, scatter: dice, inSight: false, covers: () => true };
}

/** A blot of up to `size` hexes that grows from one into those that `admits` lets in. */
export function blot(survey: Survey, from: Coord, size: number, admits: (at: Coord) => boolean): Coord[] {
  const taken = [from];
  // A blot is small, and searching this is quicker than making keys for a set.
  const met = [from];
  const edge: Coord[] = [];
  for (let last = from; taken.length < size; taken.push(last)) {
    for (const at of neighboursOf(last)) {
      if (met.some((other) => isSameHex(other, at))) continue;
      met.push(at);
      if (admits(at) && survey.covers(at)) edge.push(at);
    }
    if (edge.length === 0) break;
    // Choosing among the oldest of the edge keeps a blot round, not stringy.
    last = pickOne(survey.scatter, edge.slice(0, 6));
    edge.splice(edge.indexOf(last), 1);
  }
  return taken;
}

/** Covers a blank hex and its blank neighbours. Hemmed in, it gives fewer than were asked for. */
export function layTerrain(survey: Survey, from: Coord, terrain: Terrain, size: number): Hex[] {
  return blot(survey, from, size, (at) => !hexAt(survey.atlas, at)).map((at) => {
    const hex = newHex(at, terrain);
    if (survey.inSight) hex.sight = "glimpsed";
    putHex(survey.atlas, hex);
    return hex;
  });
}

/** The hex that is there, or else the first of a new patch. */
export function landAt(survey: Survey, at: Coord): { hex: Hex; patch: Patch | null } {
  const known = hexAt(survey.atlas, at);
  if (known) return { hex: known, patch: null };
  const patch = rollPatch(survey.dice);
  return { hex: layTerrain(survey, at, patch.terrain, patch.total)[0] as Hex, patch };
}
