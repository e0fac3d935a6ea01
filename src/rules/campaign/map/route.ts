import TinyQueue from "tinyqueue";
import { snapshot } from "../../core/play.ts";
import type { Campaign } from "../campaign.ts";
import { heardNews } from "../news.ts";
import { hexAt } from "./atlas.ts";
import { dwellersOf, hasWeird, settlementIn } from "./features.ts";
import { distanceBetween, isSameHex, keyOf, neighborsOf, type Coord, type HexKey } from "./geometry.ts";
import { asPlayersSee, type Hex } from "./hex.ts";
import { isHeld } from "./place.ts";
import { hasLastingWeather } from "./weather-sources.ts";

interface Reached {
  at: Coord;
  cost: number;
  /** `cost`, and the least that the rest of the way could add. */
  estimate: number;
  from: Reached | null;
}

/**
 * The cheapest way, as the hexes to enter in turn, or null if there is none. `costOf` is 1 or more, and
 * Infinity for a hex that cannot be entered. The map has no edge, so it must close off all but finitely many.
 */
export function findRoute(from: Coord, to: Coord, costOf: (at: Coord) => number): Coord[] | null {
  const cheapest = new Map<HexKey, number>([[keyOf(from), 0]]);
  const open = new TinyQueue<Reached>(
    [{ at: from, cost: 0, estimate: 0, from: null }],
    (a, b) => a.estimate - b.estimate || b.cost - a.cost,
  );
  for (let reached = open.pop(); reached; reached = open.pop()) {
    if (isSameHex(reached.at, to)) return wayTo(reached);
    for (const at of neighborsOf(reached.at)) {
      const cost = reached.cost + costOf(at);
      if (cost >= (cheapest.get(keyOf(at)) ?? Infinity)) continue;
      cheapest.set(keyOf(at), cost);
      open.push({ at, cost, estimate: cost + distanceBetween(at, to), from: reached });
    }
  }
  return null;
}

function wayTo(end: Reached): Coord[] {
  const way: Coord[] = [];
  for (let reached = end; reached.from; reached = reached.from) way.push(reached.at);
  return way.reverse();
}

/** How many hexes out of its way the party would go to avoid one that tires it, leads it astray or may attack it. */
const DETOUR = 3;

export function isHazard(hex: Hex): boolean {
  const hasFoes = isHeld(hex.place) || dwellersOf(hex).some((dweller) => dweller !== "troll");
  return (
    (hasFoes && !settlementIn(hex)) || hex.mist || hasWeird(hex, "battle-site") || hasLastingWeather(hex)
  );
}

/** The cost of each hex to a party that goes by what it has seen, and by what it has heard of blocked roads. */
function knownCosts(campaign: Campaign): (at: Coord) => number {
  const roads = heardNews(campaign).flatMap(({ road }) => road ?? []);
  return (at) => {
    const hex = asPlayersSee(snapshot(hexAt(campaign.atlas, at)));
    if (!hex) return Infinity;
    return isHazard(hex) || roads.some((road) => isSameHex(at, road)) ? 1 + DETOUR : 1;
  };
}

/** The party's way between two hexes, over those it has seen. Only the last may be unknown. */
export function knownRoute(campaign: Campaign, from: Coord, to: Coord): Coord[] | null {
  const costOf = knownCosts(campaign);
  // The search would cover all the known land before it gave up.
  if (!isSameHex(from, to) && neighborsOf(to).every((at) => !isSameHex(at, from) && costOf(at) === Infinity))
    return null;
  return findRoute(from, to, (at) => (isSameHex(at, to) ? 1 : costOf(at)));
}

/**
 * How many hexes the party's way is from one hex to each that it has seen. One flood serves any number of
 * destinations. It stops early once it has reached all those `wanted`.
 */
export function knownDistances(
  campaign: Campaign,
  from: Coord,
  wanted?: readonly Coord[],
): Map<HexKey, number> {
  const costOf = knownCosts(campaign);
  const missing = wanted && new Set(wanted.map(keyOf));
  const distances = new Map<HexKey, number>();
  const open = new TinyQueue([{ at: from, cost: 0, hexes: 0 }], (a, b) => a.cost - b.cost);
  // A hex costs the same from every side, so the first way found into it is the cheapest.
  const queued = new Set([keyOf(from)]);
  for (let reached = open.pop(); reached && missing?.size !== 0; reached = open.pop()) {
    distances.set(keyOf(reached.at), reached.hexes);
    missing?.delete(keyOf(reached.at));
    for (const at of neighborsOf(reached.at)) {
      const key = keyOf(at);
      if (queued.has(key)) continue;
      queued.add(key);
      const cost = reached.cost + costOf(at);
      if (cost < Infinity) open.push({ at, cost, hexes: reached.hexes + 1 });
    }
  }
  return distances;
}
