import { sum, sumBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { GOODS, type GoodKind } from "../campaign/map/terrain.ts";
import { membersOf } from "../campaign/party.ts";
import { isPartyIn, type Settlement } from "../campaign/settlement.ts";
import { afterDeal, goodMarket, priceFor, type GoodMarket } from "./good-market.ts";
import type { KnownMarket } from "./known-markets.ts";
import { inDealingOrder, saleLinesFor } from "./loads.ts";
import { slotsToFill, type Load } from "./market.ts";

/** Carrying one Good to a market, before the distance is known. */
export interface TradeOption {
  /** Where it is bought. Null is the open road, where there is only what the party carries. */
  from: KnownMarket | null;
  to: KnownMarket;
  good: GoodKind;
  /** Slots of this Good already in the packs. They count only on an option that starts where the party is. */
  carried: number;
  profit: number;
}

/** The free Slots worth filling, and whose they are. */
export interface Purchase {
  slots: number;
  load: Load;
}

/** One member in one Good. Each list has their price for a Slot after so many others, as far as it has been asked. */
interface Trader {
  member: Character;
  slots: number;
  buy: number[];
  sell: number[];
}

interface GoodPrices {
  market: GoodMarket;
  /** In the order in which they deal. */
  traders: Trader[];
  /** What the Goods in the packs would make here. */
  cargo: { count: number; profit: number };
}

function pricesIn(campaign: Campaign, market: GoodMarket): GoodPrices {
  const members = membersOf(campaign);
  const lines = saleLinesFor(campaign, market, ...members);
  return {
    market,
    traders: inDealingOrder(market, members).map((member) => ({
      member,
      slots: slotsToFill(member),
      buy: [],
      sell: [],
    })),
    cargo: { count: lines.length, profit: sumBy(lines, ({ item, price }) => price - (item.paid ?? 0)) },
  };
}

/** Each member buys for as long as the next Slot pays at their own prices. Gives the profit, and adds to `load`. */
function fill(from: GoodPrices, to: GoodPrices, carried: number, load?: Load): number {
  const isFixed = to.market.dealings === null;
  let bought = 0;
  let profit = 0;
  for (let place = 0; place < from.traders.length; place++) {
    const buyer = from.traders[place] as Trader;
    const { member, sell } = to.traders[place] as Trader;
    // At fixed prices every Slot pays alike, so they are counted in one step.
    const step = isFixed ? buyer.slots : 1;
    for (let filled = 0; filled < buyer.slots; filled += step) {
      const sold = carried + bought;
      const income = (sell[sold] ??= priceFor(afterDeal(to.market, "sold", sold), member).sell);
      const cost = (buyer.buy[bought] ??= priceFor(afterDeal(from.market, "bought", bought), member).buy);
      if (income <= cost) break;
      if (!isFixed) bought++;
      profit += step * (income - cost);
      if (load) load[member.id] = (load[member.id] ?? 0) + step;
    }
  }
  return profit;
}

interface Stop<Market = KnownMarket> {
  market: Market;
  goods: GoodPrices[];
}

function stopAt(campaign: Campaign, market: KnownMarket): Stop {
  return { market, goods: GOODS.map((good) => pricesIn(campaign, market.goods[good])) };
}

/** The Good that pays best between two stops: with what is carried of it, or by its new Slots alone. */
function bestOption(
  campaign: Campaign,
  from: Stop<KnownMarket | null>,
  to: Stop,
  countsCargo = true,
): TradeOption | undefined {
  const laden = !from.market || isPartyIn(campaign, from.market.settlement);
  let best: TradeOption | undefined;
  to.goods.forEach((selling, place) => {
    const { market, cargo } = selling;
    const buying = from.goods[place];
    const carried = laden && cargo.profit > 0 ? cargo.count : 0;
    const profit =
      (carried && countsCargo ? cargo.profit : 0) + (buying ? fill(buying, selling, carried) : 0);
    if (profit > (best?.profit ?? 0))
      best = { from: from.market, to: to.market, good: market.good, carried, profit };
  });
  return best;
}

export function purchaseFor(campaign: Campaign, { from, to, good, carried }: TradeOption): Purchase {
  const load: Load = {};
  if (from) fill(pricesIn(campaign, from.goods[good]), pricesIn(campaign, to.goods[good]), carried, load);
  return { slots: sum(Object.values(load)), load };
}

/** What else pays on a route. Where each Slot costs more than the last, one Good seldom fills the packs. */
export function nextPurchaseOn(
  campaign: Campaign,
  { from, to }: TradeOption,
): (TradeOption & Purchase) | undefined {
  const option = from && bestOption(campaign, stopAt(campaign, from), stopAt(campaign, to), false);
  return option ? { ...option, ...purchaseFor(campaign, option) } : undefined;
}

/** Whether a seller's next Slot of a Good makes a profit here, and no other known market would pay more. */
export function isWorthSelling(
  campaign: Campaign,
  markets: readonly KnownMarket[],
  here: Settlement,
  seller: Character,
  good: GoodKind,
): boolean {
  const [next] = saleLinesFor(campaign, goodMarket(campaign, here, good), seller);
  if (!next || next.price <= (next.item.paid ?? 0)) return false;
  return markets.every(
    ({ goods }) => (saleLinesFor(campaign, goods[good], seller)[0]?.price ?? 0) <= next.price,
  );
}

/** Every pair of known markets between which this party would make a profit. */
export function tradeOptionsOf(campaign: Campaign, markets: readonly KnownMarket[]): TradeOption[] {
  const stops = markets.map((market) => stopAt(campaign, market));
  const inMarket = markets.some(({ settlement }) => isPartyIn(campaign, settlement));
  const options: TradeOption[] = [];
  for (const from of inMarket ? stops : [{ market: null, goods: [] }, ...stops]) {
    for (const to of stops) {
      const option = from === to ? undefined : bestOption(campaign, from, to);
      if (option) options.push(option);
    }
  }
  return options;
}
