// The GM's hand in the news.
import { forEachParty } from "../campaign/focus.ts";
import type { GoodKind } from "../campaign/map/terrain.ts";
import { isCurrent, type News } from "../campaign/news.ts";
import { settlementOf } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { requireLivingWorld } from "./deeds.ts";
import { diceOfDay, happen, NEWS_TABLE, rollDetails } from "./happening.ts";
import { hear, hearOwnNews } from "./hearing.ts";
import { newsPlaceOf } from "./surroundings.ts";

const MAX_NEWS = 200;

export const MAX_NEWS_DAYS = 365;

export const MAX_NEWS_LENGTH = 500;

export const ADDED_KINDS = [...NEWS_TABLE, "other"] as const;

interface NewsChoice {
  settlement: Id;
  kind: (typeof ADDED_KINDS)[number];
  /** Of a shortage or a glut. Like `days` and `text`, it is rolled if left out. */
  good: GoodKind | null;
  days: number | null;
  text: string;
  /** The players learn it at once, wherever they are. */
  heard: boolean;
}

export function addNews(play: Play, { settlement, kind, good, days, text, heard }: NewsChoice): void {
  const { campaign } = play;
  const { day } = campaign;
  requireLivingWorld(play);
  const count = Object.keys(campaign.news).length;
  if (count >= MAX_NEWS) refuse({ reason: "tooMuchNews", limit: MAX_NEWS });
  if (kind === "other" && !text) refuse({ reason: "newsNeedsWords" });
  const place = newsPlaceOf(settlementOf(campaign, settlement));
  const dice = diceOfDay(campaign, day * MAX_NEWS + count);
  const lack = kind === "raid" ? "noLairNear" : kind === "road" ? "noRoadThere" : "seatIsKept";
  const details = rollDetails(campaign, dice, kind, place) ?? refuse({ reason: lack, settlement });
  if (good && details.good) details.good = good;
  const news = happen(play, dice, { ...place, ...details, kind, day, faces: [] });
  news.text = text;
  if (days) Object.assign(news, { until: day + days, faces: [] });
  if (heard) hear(play, news, "travelers");
  else forEachParty(play, () => hearOwnNews(play));
}

interface About {
  news: Id;
}

function newsOf({ campaign }: Play, id: Id): News {
  return campaign.news[id] ?? refuse({ reason: "newsGone" });
}

/** With no words, it goes back to ours. */
export function rewordNews(play: Play, { news: id, text }: About & { text: string }): void {
  const news = newsOf(play, id);
  if (!text && !news.telling) refuse({ reason: "newsNeedsWords" });
  news.text = text;
}

function currentNews(play: Play, id: Id): News {
  const news = newsOf(play, id);
  return isCurrent(news, play.campaign.day) ? news : refuse({ reason: "newsOver" });
}

export function endNews(play: Play, { news }: About): void {
  currentNews(play, news).until = play.campaign.day;
}

export function tellNews(play: Play, { news: id }: About): void {
  requireLivingWorld(play);
  const news = currentNews(play, id);
  if (news.heard === 0) hear(play, news, "travelers");
}

export function removeNews(play: Play, { news }: About): void {
  delete play.campaign.news[newsOf(play, news).id];
}
