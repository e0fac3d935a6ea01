import type { Campaign } from "../campaign/campaign.ts";
import type { GoodKind } from "../campaign/map/terrain.ts";
import { heardNews, isAbout } from "../campaign/news.ts";
import type { Settlement } from "../campaign/settlement.ts";
import type { PriceModifier } from "../trade/prices.ts";
import { NEWS_KINDS, STANDING } from "./numbers.ts";
import { standingIn } from "./standing.ts";

/**
 * What news does to a Good's prices. Only news that has been heard counts, even for a GM, who may be playing
 * alone. A party always hears the news of the place where it stands.
 */
export function newsModifiers(campaign: Campaign, place: Settlement, good: GoodKind): PriceModifier[] {
  return heardNews(campaign)
    .filter((news) => isAbout(news, place))
    .filter((news) => NEWS_KINDS[news.kind].percent !== 0 && (news.good ?? good) === good)
    .map(({ kind }) => ({ source: kind, percent: NEWS_KINDS[kind].percent }));
}

/** The percentage that standing takes off Buy and puts onto Sell, as Haggle does. */
export function favorIn(campaign: Campaign, place: Settlement): number {
  return standingIn(campaign, place) * STANDING.percentPerPoint;
}
