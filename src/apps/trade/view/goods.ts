import { clamp, range, sum, sumBy, uniq } from "es-toolkit";
import { listed, numeral, t } from "../../../platform/words.ts";
import { GOODS, type GoodKind } from "../../../rules/campaign/map/terrain.ts";
import { carriedGoods, type SaleLine } from "../../../rules/trade/deals.ts";
import { MAX_PRICE } from "../../../rules/trade/editing.ts";
import { goodMarket, listedNow, priceFor, type GoodMarket } from "../../../rules/trade/good-market.ts";
import type { KnownMarket } from "../../../rules/trade/known-markets.ts";
import { pricePurchases, saleLinesFor, type PricedPurchase } from "../../../rules/trade/loads.ts";
import { slotsToFill, type Load } from "../../../rules/trade/market.ts";
import { listedPrice, workingOf, type Price } from "../../../rules/trade/prices.ts";
import { isWorthSelling } from "../../../rules/trade/trade-options.ts";
import { commandButton } from "../../base/buttons.ts";
import { GOOD_ICONS } from "../icons.ts";
import type { Customer, ShopContext } from "./shop.ts";
import { modifiersIn, movesIn, workingView } from "./working.ts";

const MOST_QUANTITIES = 12;

interface Advice {
  /** The Good that is most worth buying here. */
  buy: GoodKind | undefined;
  /** How much of it pays on the best route from here. */
  load: Load | undefined;
  /** Where else a Good could be sold. */
  markets: readonly KnownMarket[];
}

/** What the packs hold of a Good, and what was paid for it where. */
function carried({ campaign }: ShopContext, lines: SaleLine[], group: SaleLine[]) {
  const items = (lines.length > 0 ? lines : group).map(({ item }) => item);
  const prices = uniq(items.flatMap(({ paid }) => paid ?? [])).sort((a, b) => a - b);
  const places = uniq(items.flatMap(({ boughtAt }) => campaign.settlements[boughtAt]?.name ?? []));
  const paid = uniq([prices[0], prices.at(-1)]).join("–");
  return {
    count: lines.length,
    others: group.length - lines.length,
    paid: prices.length > 0 && t("Trade.goods.paid", { paid }),
    where: places.length > 0 && t("Trade.goods.boughtAt", { places: listed(places) }),
  };
}

const income = (lines: SaleLine[]): number => sumBy(lines, ({ price }) => price);

const cost = (purchases: PricedPurchase[]): number => sum(purchases.flatMap(({ prices }) => prices));

/** Where each Slot has its own price, the button shows what a load comes to. */
function priced(button: string, { good, dealings }: GoodMarket, count: number, coins: number) {
  const title = t(`Trade.goods.${button}About`, {
    good: t(`Term.good.${good}`),
    count,
    coins: numeral(coins),
  });
  return {
    title,
    ...(dealings && count > 1 && { figure: t("Living.market.for", { price: numeral(coins) }) }),
  };
}

/** Why the next sale is not at the trader's usual price, or why buying to sell at once gains nothing. */
function noteOn({ settlement }: GoodMarket, next: SaleLine | undefined, own: Price): string {
  if (next && next.price !== own.sell)
    return t(next.item.boughtAt === settlement ? "Trade.goods.resold" : "Trade.goods.treasure");
  return own.sell > own.buy ? t("Trade.goods.resaleCapped", { price: own.buy }) : "";
}

/** Where each Slot costs more than the last, the advised Fill stops at the last one that pays. */
function fillButton(
  { barred }: ShopContext,
  { group, groupVisit }: Customer,
  market: GoodMarket,
  advice: Advice,
) {
  const { good } = market;
  const advised = good === advice.buy;
  const slotsIn = (load?: Load) => sumBy(group, (member) => slotsToFill(member, load));
  const paying = advised && market.dealings ? slotsIn(advice.load) : 0;
  const load = paying > 0 && paying < slotsIn() ? advice.load : undefined;
  const count = slotsIn(load);
  const coins = cost(pricePurchases(market, group, (member) => slotsToFill(member, load)));
  return commandButton(
    load ? t("Living.market.fillSome", { count }) : t("Trade.goods.fill"),
    "fillSlots",
    { ...groupVisit, good, coins, ...(load && { load }) },
    { ...priced("fill", market, count, coins), unavailable: barred || count === 0, soft: advised },
  );
}

function buyButton({ selection, barred }: ShopContext, { trader, visit }: Customer, market: GoodMarket) {
  const { good } = market;
  const room = slotsToFill(trader);
  const count = clamp(room, 1, selection.quantity);
  const coins = cost(pricePurchases(market, [trader], () => count));
  return commandButton(
    t("Trade.goods.buySome", { count }),
    "buyGoods",
    { ...visit, good, count, coins },
    { ...priced("buy", market, count, coins), unavailable: barred || room === 0 },
  );
}

function dealing(shop: ShopContext, customer: Customer, market: GoodMarket, advice: Advice) {
  const { campaign, settlement, selection, barred } = shop;
  const { trader, visit, group, groupVisit } = customer;
  const { good } = market;
  const own = priceFor(market, trader);
  const lines = saleLinesFor(campaign, market, trader);
  const all = saleLinesFor(campaign, market, ...group);
  const [next] = lines;
  const sell = next?.price ?? own.sell;
  const count = clamp(lines.length, 1, selection.quantity);
  const coins = next ? income(lines.slice(0, count)) : sell;
  const advised = isWorthSelling(campaign, advice.markets, settlement, trader, good);
  return {
    buy: own.buy,
    sell,
    pays: next !== undefined && sell > (next.item.paid ?? 0),
    note: noteOn(market, next, own),
    buying: [buyButton(shop, customer, market), fillButton(shop, customer, market, advice)],
    selling: [
      commandButton(
        t("Trade.goods.sellSome", { count }),
        "sellGoods",
        { ...visit, good, count, coins },
        { ...priced("sell", market, count, coins), unavailable: barred || !next, soft: advised },
      ),
      commandButton(
        t("Trade.goods.all"),
        "sellAll",
        { ...groupVisit, good, coins: income(all) },
        { ...priced("all", market, all.length, income(all)), unavailable: barred || all.length === 0 },
      ),
    ],
    carried: carried(shop, lines, all),
  };
}

/** The choices of how many to deal in: up to as many as the trader could hold. */
export function quantities({ selection }: ShopContext, { trader }: Customer) {
  const most = Math.max(selection.quantity, Math.min(trader.slots, MOST_QUANTITIES));
  return range(1, most + 1).map((value) => ({ value, chosen: value === selection.quantity }));
}

export function goodsView(shop: ShopContext, advice: Advice) {
  const { campaign, settlement, customer, selection } = shop;
  return GOODS.map((good) => {
    const market = goodMarket(campaign, settlement, good);
    const steps = workingOf(settlement, good);
    const { buy, sell } = settlement.market[good];
    return {
      good,
      name: t(`Term.good.${good}`),
      icon: GOOD_ICONS[good],
      modifiers: modifiersIn(steps.filter(({ step }) => step !== "size")),
      moved: movesIn(market),
      listed: listedNow(market),
      written: { buy, sell, usual: listedPrice(settlement, good), max: MAX_PRICE },
      held: customer?.group.some((member) => carriedGoods(member, good).length > 0),
      own: customer && dealing(shop, customer, market, advice),
      working: selection.working === good && workingView(shop, market),
    };
  });
}
