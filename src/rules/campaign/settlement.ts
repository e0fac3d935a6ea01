import type { Id, Named } from "../core/actor.ts";
import { refuse } from "../core/play.ts";
import type { Occupation } from "../trade/occupations.ts";
import type { Representative } from "../trade/representative.ts";
import type { Campaign } from "./campaign.ts";
import { journeyIn } from "./journey.ts";
import { hexAt } from "./map/atlas.ts";
import { dwellersOf, settlementIdIn } from "./map/features.ts";
import { coordOf } from "./map/geometry.ts";
import type { Hex } from "./map/hex.ts";
import type { GoodKind, Terrain } from "./map/terrain.ts";
import type { Party } from "./party.ts";
import type { SettlementSize } from "./sizes.ts";
import type { Deed } from "./standing.ts";

/** Who may hold a lair, in the order of the d6 table. */
export const LAIR_HOLDERS = ["serpent", "cyclops", "troll", "vampire", "bandit"] as const;

export type LairHolder = (typeof LAIR_HOLDERS)[number];

/** What is known of a settlement before anyone has entered it. */
export interface Site {
  name: string;
  size: SettlementSize;
  terrain: Terrain;
  occupations: Occupation[];
  /** Null once the lair is cleared. */
  lair: LairHolder | null;
  /** Null for one that is not on the atlas. */
  hex: { q: number; r: number } | null;
}

/** One Good's two d66, and any listed price that the GM has written in their place. */
export interface Stall {
  rolls: number[];
  buy: number | null;
  sell: number | null;
}

/** The Slots of one Good that parties bought and sold in a settlement on one day. */
export interface Dealing {
  day: number;
  bought: number;
  sold: number;
}

/**
 * A settlement as it is saved. Only a rule that changes it needs this. Everything else reads a `Settlement`.
 *
 * Its `hex` only says where to look: it is on the atlas if that hex points back to it, so a copy never is. On the
 * atlas, its terrain and lair are the hex's, and its own are not used.
 */
export interface StoredSettlement extends Named, Site {
  id: Id;
  representative: Representative | null;
  /** Rolled even where nobody trades. Kept for when the cyclops is killed. */
  market: Record<GoodKind, Stall>;
  /** The day its market was rolled, or 0 while one that the GM wrote waits for the party. */
  rolledOn: number;
  /** A party has been here, and so its prices are known. */
  visited: boolean;
  /** The slug of the one rune that its Witch knows, or "" until someone first hires her for it. */
  rune: string;
  /** The day on which it last took false coin, or 0. */
  fooledOn: number;
  /** In a living world, the deals that still move its prices, oldest first. */
  dealings?: Partial<Record<GoodKind, Dealing[]>>;
  /** In a living world, the latest things that it remembers of the party, oldest first. */
  deeds?: Deed[];
}

/** A settlement as it is now, with all that its hex and its lair do to it. */
export type Settlement = Readonly<StoredSettlement>;

export type SettledLand = Pick<Campaign, "atlas" | "settlements">;

/** Of several lairs in one settlement, the first here rules it. Trolls come last: they only haunt. */
const RULERS: readonly LairHolder[] = [...LAIR_HOLDERS.filter((holder) => holder !== "troll"), "troll"];

export function rulerOf(hex: Hex): LairHolder | null {
  const dwellers = dwellersOf(hex);
  return RULERS.find((ruler) => dwellers.includes(ruler)) ?? null;
}

/** A settlement's hex, if it is on the atlas. */
export function hexOfSettlement({ atlas }: SettledLand, { id, hex }: Settlement): Hex | undefined {
  const found = hex ? hexAt(atlas, hex) : undefined;
  return settlementIdIn(found) === id ? found : undefined;
}

/** A serpent leaves empty Ruins. What it and the bandits take away is still saved, and returns when they go. */
function asItIsNow(land: SettledLand, stored: StoredSettlement): Settlement {
  const hex = hexOfSettlement(land, stored);
  const place = {
    ...stored,
    hex: null,
    ...(hex && { hex: coordOf(hex), terrain: hex.terrain, lair: rulerOf(hex) }),
  };
  if (place.lair === "serpent") Object.assign(place, { size: "ruins", occupations: [] });
  return hasRepresentative(place) ? place : { ...place, representative: null };
}

export function findSettlement(land: SettledLand, id: Id | null | undefined): Settlement | undefined {
  const stored = land.settlements[id ?? ""];
  return stored && asItIsNow(land, stored);
}

export function settlementOf(land: SettledLand, id: Id): Settlement {
  return asItIsNow(land, storedSettlement(land, id));
}

export function allSettlements(land: SettledLand): Settlement[] {
  return Object.values(land.settlements).map((stored) => asItIsNow(land, stored));
}

/** For a rule that changes it. */
export function storedSettlement({ settlements }: SettledLand, id: Id): StoredSettlement {
  return settlements[id] ?? refuse({ reason: "settlementGone" });
}

/** Bandits do not answer to the Senate, and so send nobody to it. */
export function hasRepresentative({ size, lair }: Pick<Site, "size" | "lair">): boolean {
  return size !== "ruins" && lair !== "bandit" && lair !== "serpent";
}

export function hasCollector({ size, lair }: Pick<Site, "size" | "lair">): boolean {
  return size !== "ruins" && lair !== "bandit" && lair !== "cyclops" && lair !== "serpent";
}

/** Only Ruins can be empty. */
export function hasPeople({ size, occupations }: Pick<Site, "size" | "occupations">): boolean {
  return size !== "ruins" || occupations.length > 0;
}

export function hasMarket(site: Pick<Site, "size" | "lair" | "occupations">): boolean {
  return site.lair !== "cyclops" && site.lair !== "serpent" && hasPeople(site);
}

/** The settlement's own, and a Proletarian Representative's. */
export function occupationsIn(place: Pick<Settlement, "occupations" | "representative">): Occupation[] {
  const own = place.representative?.occupation;
  return [...new Set(own ? [...place.occupations, own] : place.occupations)];
}

/** A Noble can always act as a Banker. */
export function offers(settlement: Settlement, occupation: Occupation): boolean {
  if (occupation === "banker" && settlement.representative?.rank === "noble") return true;
  return occupationsIn(settlement).includes(occupation);
}

/** The settlement that the party is in. */
export function settlementHere(campaign: Campaign): Settlement | undefined {
  return findSettlement(campaign, journeyIn(campaign).settlement);
}

export function isPartyIn(campaign: Campaign, { id }: Pick<Settlement, "id">): boolean {
  return journeyIn(campaign).settlement === id;
}

export function partiesIn({ parties }: Campaign, { id }: Pick<Settlement, "id">): Party[] {
  return Object.values(parties).filter(({ settlement }) => settlement === id);
}

/** The settlement in a hex, if anyone has entered it. */
export function settlementAt(land: SettledLand, at: Site["hex"]): Settlement | undefined {
  return at ? findSettlement(land, settlementIdIn(hexAt(land.atlas, at))) : undefined;
}
