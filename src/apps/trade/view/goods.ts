import { sumBy, uniq } from "es-toolkit";
import { listed, numeral, t } from "../../../platform/words.ts";
import { GOODS, type GoodKind } from "../../../rules/items/goods.ts";
import { freeSlots } from "../../../rules/items/slots.ts";
import { carriedGoods, type Parcel } from "../../../rules/trade/deals.ts";
import { MAX_PRICE } from "../../../rules/trade/editing.ts";
import { parcelsFor, priceFor } from "../../../rules/trade/market.ts";
import { listedPrice, workingOf } from "../../../rules/trade/prices.ts";
import { GOOD_ICONS } from "../icons.ts";
import { act } from "./controls.ts";
import type { Counter, Customer } from "./counter.ts";
import { modifiersIn, workingView } from "./working.ts";

/** What the packs hold of a Good, and what was paid for it where. */
function carried({ campaign }: Counter, parcels: Parcel[], group: Parcel[]) {
  const items = (parcels.length > 0 ? parcels : group).map(({ item }) => item);
  const prices = uniq(items.flatMap(({ paid }) => paid ?? [])).sort((a, b) => a - b);
  const places = uniq(items.flatMap(({ boughtAt }) => campaign.settlements[boughtAt]?.name ?? []));
  const paid = uniq([prices[0], prices.at(-1)]).join("–");
  return {
    count: parcels.length,
    others: group.length - parcels.length,
    paid: prices.length > 0 && t("Trade.goods.paid", { paid }),
    where: places.length > 0 && t("Trade.goods.boughtAt", { places: listed(places) }),
  };
}

function dealing(
  counter: Counter,
  { trader, visit, group, crowd }: Customer,
  good: GoodKind,
  advised: boolean,
) {
  const { campaign, settlement, away } = counter;
  const own = priceFor(settlement, trader, good);
  const parcels = parcelsFor(campaign, settlement, trader, good);
  const all = group.flatMap((member) => parcelsFor(campaign, settlement, member, good));
  const [next] = parcels;
  const sell = next?.price ?? own.sell;
  const pays = next !== undefined && sell > (next.item.paid ?? 0);

  const room = (member = trader) => Math.max(0, freeSlots(member));
  const slots = sumBy(group, (member) => room(member));
  const cost = sumBy(group, (member) => room(member) * priceFor(settlement, member, good).buy);
  const words = (key: string, count: number, coins: number) => ({
    about: t(`Trade.goods.${key}About`, { good: t(`Term.good.${good}`), count, coins: numeral(coins) }),
    off: away || count === 0,
  });
  return {
    buy: own.buy,
    sell,
    pays,
    resold: sell < own.sell,
    buying: [
      act(t("Trade.goods.buy"), "buyGoods", { ...visit, good }, words("buy", Math.min(1, room()), own.buy)),
      act(
        t("Trade.goods.fill"),
        "fillSlots",
        { ...crowd, good },
        { ...words("fill", slots, cost), look: advised ? "is-soft" : "" },
      ),
    ],
    selling: [
      act(
        t("Trade.goods.sell"),
        "sellGoods",
        { ...visit, good },
        { ...words("sell", next ? 1 : 0, sell), look: pays ? "is-soft" : "" },
      ),
      act(
        t("Trade.goods.all"),
        "sellAll",
        { ...crowd, good },
        words(
          "all",
          all.length,
          sumBy(all, ({ price }) => price),
        ),
      ),
    ],
    carried: carried(counter, parcels, all),
  };
}

/** `advised` is the Good that is most worth buying here. */
export function goodsView(counter: Counter, advised: GoodKind | undefined) {
  const { settlement, customer, browsing } = counter;
  return GOODS.map((good) => {
    const steps = workingOf(settlement, good);
    const { buy, sell } = settlement.market[good];
    return {
      good,
      name: t(`Term.good.${good}`),
      icon: GOOD_ICONS[good],
      modifiers: modifiersIn(steps.filter(({ step }) => step !== "size")),
      listed: listedPrice(settlement, good),
      written: { buy, sell, max: MAX_PRICE },
      held: customer?.group.some((member) => carriedGoods(member, good).length > 0),
      own: customer && dealing(counter, customer, good, good === advised),
      working: browsing.working === good && workingView(settlement, good, customer?.trader),
    };
  });
}
