import { range } from "es-toolkit";
import type { ArgsOf } from "../../commands/send.ts";
import { t } from "../../platform/words.ts";
import { GOODS } from "../../rules/campaign/map/terrain.ts";
import type { News } from "../../rules/campaign/news.ts";
import { MAX_NAME_LENGTH, type Id } from "../../rules/core/actor.ts";
import { STANDING } from "../../rules/living-points/numbers.ts";
import { ADDED_KINDS, MAX_NEWS_DAYS, MAX_NEWS_LENGTH } from "../../rules/living/editing.ts";
import { askForm } from "../base/ask-form.ts";
import { choicesOf } from "../base/field-value.ts";
import { perform } from "../perform.ts";
import { newsText, newsTitle, standingWords, stockTelling } from "./words.ts";

export async function askToAddNews(settlement: Id): Promise<void> {
  const view = {
    yes: t("Living.form.add"),
    settlement,
    kinds: choicesOf("Living.kind", ADDED_KINDS),
    goods: choicesOf("Term.good", GOODS),
    mostDays: MAX_NEWS_DAYS,
    longest: MAX_NEWS_LENGTH,
  };
  await askForm<{ good: string }>(t("Living.news.title"), "living/ask-news", view, (answer) =>
    perform("addNews", { ...answer, settlement, good: answer.good || null } as ArgsOf<"addNews">),
  );
}

export async function askToReword(news: News): Promise<void> {
  const view = { yes: t("Living.form.save"), text: newsText(news), longest: MAX_NEWS_LENGTH };
  await askForm<{ text: string }>(newsTitle(news), "living/ask-words", view, ({ text }) =>
    // Left as it was, it is still ours, and is read in each user's language.
    perform("rewordNews", { news: news.id, text: text === stockTelling(news) ? "" : text }),
  );
}

export async function askStanding(settlement: Id, now: number): Promise<void> {
  const standings = range(STANDING.most, -STANDING.most - 1, -1).map((value) => ({
    value,
    label: t("Living.standing.tag", standingWords(value)),
    chosen: value === now,
  }));
  const view = { yes: t("Living.form.save"), settlement, standings, longest: MAX_NAME_LENGTH };
  await askForm<{ standing: string; reason: string }>(
    t("Living.standing.title"),
    "living/ask-standing",
    view,
    ({ standing, reason }) => perform("setStanding", { settlement, standing: Number(standing), reason }),
  );
}
