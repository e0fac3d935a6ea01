// What news can be about: the map's real settlements and lairs, found or only rolled ahead.
import { uniqBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { settlementIdIn, settlementIn } from "../campaign/map/features.ts";
import { coordOf, hexesAround, keyOf, type Coord } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { placeName } from "../campaign/map/names.ts";
import { shownHex } from "../campaign/map/sites.ts";
import type { News } from "../campaign/news.ts";
import { allParties } from "../campaign/party.ts";
import {
  allSettlements,
  findSettlement,
  hasMarket,
  rulerOf,
  settlementAt,
  type Settlement,
  type Site,
} from "../campaign/settlement.ts";
import { NEWS } from "../living-points/numbers.ts";

export type NewsPlace = Pick<News, "at" | "settlement" | "place">;

/** The GM has stocked, named, written on or hidden it again, so the dice do not give it away. */
export function isSecret(hex: Hex, seed: number): boolean {
  if (hex.sight === "explored") return false;
  const isWritten = hex.entered > 0 || !!hex.place || hex.notes + hex.description !== "";
  return isWritten || (hex.name !== "" && hex.name !== placeName(seed, hex));
}

/** The hexes that news may tell of, nearest first. */
export function landAround({ atlas }: Campaign, at: Coord, radius: number): Hex[] {
  return hexesAround(at, radius)
    .flatMap((near) => hexAt(atlas, near) ?? [])
    .filter((hex) => !isSecret(hex, atlas.seed));
}

/** Ruins and the enslaved have no news of their own, and hear none. */
export function isLively(site: Pick<Site, "size" | "lair" | "occupations">): boolean {
  return site.size !== "ruins" && hasMarket(site);
}

export function newsPlaceOf({ id, name, hex }: Settlement): NewsPlace {
  return { at: hex, settlement: id, place: name };
}

/** The settlements within so many hexes, nearest first. */
export function placesAround(campaign: Campaign, at: Coord, radius: number): NewsPlace[] {
  return landAround(campaign, at, radius)
    .filter(settlementIn)
    .flatMap((hex) => {
      const { name, features } = shownHex(campaign, hex);
      const site = features.find((feature) => feature.kind === "settlement");
      if (!site || !isLively({ ...site, lair: rulerOf(hex) })) return [];
      const place = name || placeName(campaign.atlas.seed, hex);
      return { at: coordOf(hex), settlement: settlementIdIn(hex) ?? "", place };
    });
}

/** Those near any party, and those off the map that a party knows. */
export function placesInReach(campaign: Campaign): NewsPlace[] {
  const near = allParties(campaign).flatMap(({ at }) => (at ? placesAround(campaign, at, NEWS.reach) : []));
  const unmapped = allSettlements(campaign).filter((one) => one.visited && !one.hex && isLively(one));
  return uniqBy([...near, ...unmapped.map(newsPlaceOf)], ({ at, settlement }) =>
    at ? keyOf(at) : settlement,
  );
}

/** The settlement at a place, once it has been founded. */
export function settlementFor(campaign: Campaign, place: Omit<NewsPlace, "place">): Settlement | undefined {
  return place.settlement ? findSettlement(campaign, place.settlement) : settlementAt(campaign, place.at);
}
