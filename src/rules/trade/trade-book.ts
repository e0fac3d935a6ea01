import { partition } from "es-toolkit";
import TinyQueue from "tinyqueue";
import type { Campaign } from "../campaign/campaign.ts";
import { journeyIn } from "../campaign/journey.ts";
import { distanceBetween, type Coord } from "../campaign/map/geometry.ts";
import { knownRoute } from "../campaign/map/route.ts";
import { DAYS_OF_GRACE, daysUntilAgents } from "../campaign/party.ts";
import { hasCollector, isPartyIn } from "../campaign/settlement.ts";
import { nightsToCover, partySpeed } from "../character/pace.ts";
import { knownMarkets, type KnownMarket } from "./known-markets.ts";
import { purchaseFor, tradeOptionsOf, type Purchase, type TradeOption } from "./trade-options.ts";

export interface Trip {
  /** From where the party stands, by way of the market where it buys. */
  hexes: number;
  days: number;
  missesCheckIn: boolean;
}

export interface Route extends TradeOption, Purchase {
  /** Null where there is no map to tell. Such routes come last, the most profitable first. */
  trip: Trip | null;
}

export interface TradeBook {
  markets: KnownMarket[];
  /** The best first. */
  routes: Route[];
  bestFromHere: Route | undefined;
}

const ROUTES_LISTED = 10;

/** Where the Good is bought and where it is sold, if both are on the map and within reach. */
function endsOf(campaign: Campaign, { from, to }: TradeOption): [Coord, Coord] | undefined {
  const start = from?.settlement.hex ?? journeyIn(campaign).at;
  const end = to.settlement.hex;
  return start && end && from?.hexes !== null && to.hexes !== null ? [start, end] : undefined;
}

/** Assumes a check-in where the party buys, unless it is there already. */
function missesCheckIn(campaign: Campaign, markets: KnownMarket[], { from, to }: TradeOption, hexes: number) {
  let due = daysUntilAgents(campaign);
  if (from?.hexes && hasCollector(from.settlement)) {
    const reached = nightsToCover(campaign, from.hexes);
    if (reached >= due) return true;
    due = reached + DAYS_OF_GRACE;
  }
  const end = to.settlement.hex;
  const onward = markets.flatMap(({ settlement }) =>
    end && settlement.hex && hasCollector(settlement) ? distanceBetween(end, settlement.hex) : [],
  );
  return nightsToCover(campaign, hexes + Math.min(...onward)) >= due;
}

/** Ways to measure the distance between two markets. Each is slower than the last, and never gives less. */
const MEASURES: ((campaign: Campaign, start: Coord, end: Coord) => number)[] = [
  (_, start, end) => distanceBetween(start, end),
  (campaign, start, end) => knownRoute(campaign, start, end)?.length ?? Infinity,
];

/**
 * 200 markets make 40,000 pairs, too many to find a way for each. So every option starts out as if its
 * markets were neighbors, and only the one that looks best is measured more closely, until it stays best.
 */
function rank(campaign: Campaign, markets: KnownMarket[], options: TradeOption[], limit: number): Route[] {
  const speed = partySpeed(campaign);
  const guess = (option: TradeOption, leg: number, measured: number) => {
    const hexes = (option.from?.hexes ?? 0) + leg;
    const days = Math.ceil(hexes / speed);
    return { option, hexes, days, measured, perDay: option.profit / days };
  };
  const [mapped, unmapped] = partition(options, (option) => endsOf(campaign, option) !== undefined);
  const queue = new TinyQueue(
    mapped.map((option) => guess(option, 1, 0)),
    (a, b) => b.perDay - a.perDay || a.hexes - b.hexes,
  );
  const routeOf = (option: TradeOption, trip: Trip | null) => ({
    ...option,
    ...purchaseFor(campaign, option),
    trip,
  });
  const routes: Route[] = [];
  for (let best = queue.pop(); best && routes.length < limit; best = queue.pop()) {
    const { option, hexes, days, measured } = best;
    const measure = MEASURES[measured];
    const ends = endsOf(campaign, option);
    if (measure && ends) {
      queue.push(guess(option, Math.max(1, measure(campaign, ...ends)), measured + 1));
    } else if (hexes < Infinity) {
      const trip = { hexes, days, missesCheckIn: missesCheckIn(campaign, markets, option, hexes) };
      routes.push(routeOf(option, trip));
    }
  }
  unmapped.sort((a, b) => b.profit - a.profit);
  return [...routes, ...unmapped.slice(0, limit - routes.length).map((option) => routeOf(option, null))];
}

/** What the party has seen of the markets, and its best routes by profit per day. */
export function tradeBook(campaign: Campaign): TradeBook {
  const markets = knownMarkets(campaign);
  const options = tradeOptionsOf(campaign, markets);
  const local = options.filter(({ from }) => !from || isPartyIn(campaign, from.settlement));
  return {
    markets,
    routes: rank(campaign, markets, options, ROUTES_LISTED),
    bestFromHere: rank(campaign, markets, local, 1)[0],
  };
}

/** The hexes to enter in turn, from where the party stands to where it sells. */
export function wayOf(campaign: Campaign, route: Route): Coord[] {
  const journey = journeyIn(campaign);
  const ends = endsOf(campaign, route);
  if (!ends || !journey.at) return [];
  return [...(knownRoute(campaign, journey.at, ends[0]) ?? []), ...(knownRoute(campaign, ...ends) ?? [])];
}
