import { t } from "../../../platform/words.ts";
import type { Character } from "../../../rules/campaign/character.ts";
import { GOODS, type GoodKind } from "../../../rules/campaign/map/terrain.ts";
import { listedNow, priceFor } from "../../../rules/trade/good-market.ts";
import type { KnownMarket } from "../../../rules/trade/known-markets.ts";
import type { Route, TradeBook } from "../../../rules/trade/trade-book.ts";
import { GOOD_ICONS, SIZE_ICONS } from "../icons.ts";
import { movesIn } from "./working.ts";

function distanceText({ hexes }: KnownMarket): string {
  return hexes === 0 ? t("Trade.book.here") : String(hexes ?? "–");
}

/** Markets side by side at one character's prices: the `nearest`, and those on the two best routes. */
export function comparison(book: TradeBook, trader: Character | undefined, nearest: number) {
  const [best] = book.routes;
  const { bestFromHere } = book;
  const markOf = (market: KnownMarket, good: GoodKind, end: "from" | "to") => {
    const isOn = (route: Route | undefined) => route?.good === good && route[end] === market;
    return isOn(best) ? "best" : isOn(bestFromHere) ? "local" : "";
  };
  const marked = [best, bestFromHere].flatMap((route) => [route?.from, route?.to]);
  const shown = book.markets.filter((market, place) => place < nearest || marked.includes(market));
  return {
    whose: trader ? t("Trade.book.whose", { who: trader.name }) : t("Trade.book.listed"),
    marked: best !== undefined,
    goods: GOODS.map((good) => ({
      name: t(`Term.good.${good}`),
      icon: GOOD_ICONS[good],
      lit: good === best?.good,
    })),
    moved: shown.some(({ goods }) => Object.values(goods).some(movesIn)),
    more: book.markets.length - shown.length,
    markets: shown.map((market) => {
      const { name, size, terrain } = market.settlement;
      return {
        name,
        icon: SIZE_ICONS[size],
        about: `${t(`Term.size.${size}`)}, ${t(`Term.terrain.${terrain}`)}`,
        hexes: distanceText(market),
        stale: market.stale,
        prices: GOODS.flatMap((good) => {
          const today = market.goods[good];
          const { buy, sell } = trader ? priceFor(today, trader) : listedNow(today);
          const moved = movesIn(today);
          const lit = good === best?.good;
          return [
            { price: buy, mark: markOf(market, good, "from"), lit, moved },
            { price: sell, mark: markOf(market, good, "to"), lit, moved },
          ];
        }),
      };
    }),
  };
}
