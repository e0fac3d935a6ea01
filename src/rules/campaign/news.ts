import type { Id } from "../core/actor.ts";
import { snapshot } from "../core/play.ts";
import type { NEWS_KINDS } from "../living-points/numbers.ts";
import type { Representative } from "../trade/representative.ts";
import type { Campaign } from "./campaign.ts";
import { isSameHex, type Coord } from "./map/geometry.ts";
import type { GoodKind } from "./map/terrain.ts";
import type { LairHolder } from "./settlement.ts";

export type NewsKind = keyof typeof NEWS_KINDS;

/** Something that has happened to a settlement, and lasts. */
export interface News {
  id: Id;
  kind: NewsKind;
  /** The hex of its settlement. Null for one that is not on the atlas. */
  at: Coord | null;
  /** The settlement, or "" for one that no party had entered yet. */
  settlement: Id;
  /** Its name at the time. */
  place: string;
  /** The Good of a shortage or a glut. */
  good: GoodKind | null;
  /** The lair behind a raid, or that is thanked for, and how many raids it has made. */
  lair: { at: Coord; dweller: LairHolder; raids: number } | null;
  /** The hex of a blocked road. */
  road: Coord | null;
  /** The new Representative, who takes the seat when a party hears of it. */
  representative: Representative | null;
  /** The day on which it happened. */
  day: number;
  /** The first day on which it is over. */
  until: number;
  /** The day on which a party heard it, or 0. */
  heard: number;
  /** Which of our sentences tells it, such as `shortage.fur.2`, or "". */
  telling: string;
  /** The GM's own words, in place of that sentence. Plain text. */
  text: string;
  /** The dice that made it. */
  faces: number[];
}

export function isCurrent({ day, until }: News, today: number): boolean {
  return day <= today && today < until;
}

/** What a party has heard, and still holds. */
export function heardNews({ news, day, settings }: Campaign): News[] {
  if (!settings.livingWorld) return [];
  return Object.values(snapshot(news)).filter((one) => one.heard > 0 && isCurrent(one, day));
}

export function isAbout(news: News, { id, hex }: { id: Id; hex: Coord | null }): boolean {
  if (news.settlement) return news.settlement === id;
  return hex !== null && isSameHex(hex, news.at);
}
