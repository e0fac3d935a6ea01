import { hexAt } from "../../campaign/map/atlas.ts";
import {
  dwellersOf,
  hasWeird,
  settlementIdIn,
  settlementIn,
  unfoundedIn,
  type Feature,
} from "../../campaign/map/features.ts";
import { ringAround, type Coord } from "../../campaign/map/geometry.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { placeName } from "../../campaign/map/names.ts";
import { tableAt } from "../../campaign/region.ts";
import { rollFinds, type Find } from "./feature-tables.ts";
import { growPatch, landAt, landUnseen, type LandContext } from "./survey.ts";

export const FEATURE_ON = 4;

/** A hex holds one settlement, and each Weird feature only once. */
export function hasRoomFor(hex: Hex, feature: Feature): boolean {
  if (feature.kind === "settlement") return !settlementIn(hex);
  return feature.kind !== "weird" || feature.weird === "megalith" || !hasWeird(hex, feature.weird);
}

/** It stays off explored land, and if it was rolled out of sight, off all that players can see. */
function spreadMist(survey: LandContext, from: Hex, size: number): void {
  const admits = (at: Coord): boolean => {
    const sight = hexAt(survey.atlas, at)?.sight ?? "hidden";
    return survey.inSight ? sight !== "explored" : sight === "hidden";
  };
  for (const at of growPatch(survey, from, size, admits)) {
    const { hex } = landAt(landUnseen(survey.atlas, survey.scatter), at);
    hex.mist = true;
    if (survey.inSight && hex.sight === "hidden") hex.sight = "glimpsed";
  }
}

/** Puts a feature in its hex, with all that follows from its being there. */
export function placeFind(survey: LandContext, hex: Hex, { feature, faces }: Find): void {
  hex.features.push(feature);
  if (feature.kind !== "resource" && feature.kind !== "wildlife" && !settlementIdIn(hex)) {
    hex.name ||= placeName(survey.atlas.seed, hex);
  }
  if (feature.kind === "weird" && feature.weird === "maze-mist") {
    const size = survey.dice.d6();
    faces.push(size);
    spreadMist(survey, hex, size);
  }
  const settlement = unfoundedIn(hex);
  if (settlement && dwellersOf(hex).includes("serpent")) {
    settlement.size = "ruins";
    settlement.occupations = [];
  }
}

/** Rolls Hex Fill. The same die says whether there is an encounter, which is left to the caller. */
export function fillHex(
  survey: LandContext,
  hex: Hex,
  die = survey.dice.d6(),
): { die: number; finds: Find[] } {
  const { regions } = survey;
  hex.filled = !regions || !tableAt({ regions }, hex, "features");
  if (!hex.filled) return { die, finds: [] };
  const finds: Find[] = [];
  for (const find of die >= FEATURE_ON ? rollFinds(survey.dice) : []) {
    if (!hasRoomFor(hex, find.feature)) continue;
    placeFind(survey, hex, find);
    finds.push(find);
  }
  return { die, finds };
}

/** A hex with its terrain and features, rolled now if need be. */
export function rollHex(survey: LandContext, at: Coord): Hex {
  const { hex } = landAt(survey, at);
  if (!hex.filled) fillHex(survey, hex);
  return hex;
}

/** The hexes that are `wanted`, nearest first. Unknown land is rolled a ring at a time, only as far as is read. */
export function* searchLand(
  survey: LandContext,
  from: Coord,
  { nearest, farthest }: { nearest: number; farthest: number },
  wanted: (hex: Hex) => boolean,
): Generator<Hex> {
  for (let radius = nearest; radius <= farthest; radius++) {
    const ring = ringAround(from, radius).map((at) => rollHex(survey, at));
    yield* ring.filter(wanted);
  }
}
