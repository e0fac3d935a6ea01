import { memoize } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { CHUNK_SPAN, hexAt, MAX_HEXES } from "../campaign/map/atlas.ts";
import {
  distanceBetween,
  hexesAround,
  isSameHex,
  neighborsOf,
  ORIGIN,
  type Coord,
} from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { rollPlaceName } from "../campaign/map/names.ts";
import { TERRAINS } from "../campaign/map/terrain.ts";
import { pickOne, type Dice } from "../core/dice.ts";
import { snapshot } from "../core/play.ts";
import { rollFinds } from "../world/land/feature-tables.ts";
import { rollHex } from "../world/land/fill.ts";
import { landUnseen } from "../world/land/survey.ts";
import { factOf, findingOf, isTheGMs, type Fact } from "./facts.ts";
import { BOARD } from "./numbers.ts";

/** Land is rolled ahead seven hexes at a time, and only until there is enough to tell, since all of it is saved. */
const MOST_PATCHES = 3;

const ENOUGH = { facts: 4, settlements: 2 };

/** From 0, 0 to each hex within reach. */
const reach = memoize((farthest: number) =>
  hexesAround(ORIGIN, farthest)
    .map((step) => ({ ...step, hexes: distanceBetween(ORIGIN, step) }))
    .filter(({ hexes }) => hexes >= BOARD.nearest),
);

export interface Surroundings {
  facts: Fact[];
  /** Hexes that players have not seen, and that hold nothing. */
  empty: Hex[];
  unrolled: Coord[];
}

function lookAround(campaign: Campaign, home: Coord): Surroundings {
  const land = { atlas: snapshot(campaign.atlas), settlements: snapshot(campaign.settlements) };
  const found: Surroundings = { facts: [], empty: [], unrolled: [] };
  for (const { q, r, hexes } of reach(BOARD.farthest)) {
    const at = { q: home.q + q, r: home.r + r };
    const hex = hexAt(land.atlas, at);
    const fact = hex && factOf(land, hex, hexes);
    if (fact) found.facts.push(fact);
    else if (hex && (hex.sight === "explored" || isTheGMs(hex, land.atlas.seed))) continue;
    else if (!hex?.filled) found.unrolled.push(at);
    else if (hex.features.length === 0 && !hex.mist) found.empty.push(hex);
  }
  return found;
}

function isEnough({ facts }: Surroundings): boolean {
  const fresh = facts.filter(({ seen }) => !seen);
  const settlements = facts.filter(({ subject }) => subject === "settlement");
  return (
    fresh.length >= ENOUGH.facts &&
    settlements.length >= ENOUGH.settlements &&
    settlements.some(({ seen }) => !seen)
  );
}

/** A follower may not refuse, so it keeps well short of the atlas's limit. */
function hasRoom({ atlas }: Campaign): boolean {
  return (Object.keys(atlas.chunks).length + 8) * CHUNK_SPAN ** 2 <= MAX_HEXES;
}

function rollPatch(campaign: Campaign, dice: Dice, unrolled: readonly Coord[]): void {
  const center = pickOne(dice, unrolled);
  const covers = (at: Coord): boolean => distanceBetween(center, at) <= 1;
  const survey = { ...landUnseen(campaign.atlas, dice, campaign.regions), covers };
  for (const at of [center, ...neighborsOf(center)]) {
    if (unrolled.some((other) => isSameHex(other, at))) rollHex(survey, at);
  }
}

/** What lies within reach of a hex. Where too little does, more land is rolled out of the players' sight. */
export function surroundingsOf(campaign: Campaign, dice: Dice, home: Coord): Surroundings {
  for (let patches = 0; ; patches++) {
    const found = lookAround(campaign, home);
    const isDone = patches >= MOST_PATCHES && found.facts.length > 0;
    if (isDone || isEnough(found) || found.unrolled.length === 0 || !hasRoom(campaign)) return found;
    // Land under a GM's own table stays unrolled however often it is tried.
    if (patches >= MOST_PATCHES * 3) return found;
    rollPatch(campaign, dice, found.unrolled);
  }
}

/** At a table with its own map, places come from the game's tables, and have only a name. */
export function imaginedSurroundings(dice: Dice): Surroundings {
  const features = Array.from({ length: ENOUGH.facts }, () => rollFinds(dice)).flat();
  const findings = features.flatMap(({ feature }) => ("id" in feature ? [] : (findingOf(feature) ?? [])));
  const towns = Array.from({ length: ENOUGH.settlements }, () => ({ subject: "settlement" as const }));
  const facts = [...towns, ...findings].map((finding) => ({
    values: {},
    ...finding,
    place: { settlement: "", at: null, name: rollPlaceName(dice) },
    terrain: pickOne(dice, TERRAINS),
    hexes: pickOne(dice, reach(BOARD.farthest)).hexes,
    seen: false,
  }));
  return { facts, empty: [], unrolled: [] };
}
