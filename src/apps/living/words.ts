// News and standing in words, for cards, the settlement's sheet and the atlas alike.
import { compact } from "es-toolkit";
import { numeral, t, tell } from "../../platform/words.ts";
import type { News, NewsKind } from "../../rules/campaign/news.ts";
import type { Deed } from "../../rules/campaign/standing.ts";
import { NEWS_KINDS, STANDING } from "../../rules/living-points/numbers.ts";
import { bearingBetween } from "../../rules/living/hearing.ts";
import { purseFor } from "../../rules/living/thanks.ts";
import type { Bearing } from "../../rules/world/events.ts";

type Told = Omit<News, "settlement">;

export const NEWS_ICONS: Record<NewsKind, string> = {
  shortage: "scales",
  glut: "barrel",
  fair: "trade",
  raid: "crossed-sabres",
  road: "hazard-sign",
  representative: "public-speaker",
  thanks: "laurels",
  other: "quill-ink",
};

export function newsTitle({ kind, place }: Told): string {
  return t("Living.news.heading", { kind: t(`Living.kind.${kind}`), place });
}

/** Our own sentence for it, if it has one. */
export function stockTelling({ telling, place, representative }: Told): string {
  return telling && t(`Living.telling.${telling}`, { place, name: representative?.name });
}

export function newsText(news: Told): string {
  return news.text || stockTelling(news);
}

/** What it does in the game. */
export function newsEffect({ kind, good, lair, representative }: Told): string {
  if (kind === "other") return "";
  return t(`Living.effect.${kind}`, {
    good: good && t(`Term.good.${good}`),
    percent: t("Trade.percent", { value: numeral(NEWS_KINDS[kind].percent, true) }),
    name: representative?.name,
    rank: representative && t(`Term.rank.${representative.rank}`),
    coins: lair && numeral(purseFor(lair)),
  });
}

/** Where its lair or its road is, from its settlement. */
export function newsLeads({ kind, at, lair, road }: Told): string[] {
  if (road) return [tell("Living.news.road", { ...bearingBetween(at, road) })];
  if (kind !== "raid" || !lair) return [];
  const way = bearingBetween(at, lair.at);
  return compact([
    tell(way?.count ? "Living.news.lair" : "Living.news.lairInside", { ...way, dweller: lair.dweller }),
    t("Living.news.raids", { count: lair.raids }),
  ]);
}

export function distanceWords(bearing: Bearing | null): string {
  return bearing?.count ? tell("Living.news.away", bearing) : "";
}

export function standingWords(standing: number): { name: string; value: string } {
  return { name: t(`Living.standing.name.${standing + STANDING.most}`), value: numeral(standing, true) };
}

export function deedWords({ kind, subject }: Pick<Deed, "kind" | "subject">): string {
  if (kind === "lairCleared" || kind === "freed") return tell(`Living.deed.${kind}`, { dweller: subject });
  if (!subject && kind === "set") return t("Living.deed.unexplained");
  if (!subject && kind === "jobDone") return t("Living.deed.jobDoneForAnyone");
  if (!subject && kind === "jobFailed") return t("Living.deed.jobFailedForAnyone");
  return t(`Living.deed.${kind}`, { subject });
}
