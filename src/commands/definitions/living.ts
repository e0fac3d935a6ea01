import * as v from "valibot";
import { flag, wholeNumber } from "../../rules/core/arguments.ts";
import { STANDING } from "../../rules/living-points/numbers.ts";
import { makeAmends, setStanding } from "../../rules/living/deeds.ts";
import * as news from "../../rules/living/editing.ts";
import { quoted } from "../../rules/trade/quotes.ts";
import { coins, good, id, name, textUpTo } from "./args.ts";
import { command } from "./command.ts";
import { byGM, partyMember } from "./permissions.ts";

const text = textUpTo(news.MAX_NEWS_LENGTH);

const aboutNews = v.object({ news: id });

export const LIVING_COMMANDS = {
  addNews: command({
    ...byGM,
    args: v.object({
      settlement: id,
      kind: v.picklist(news.ADDED_KINDS),
      good: v.nullish(good, null),
      days: v.nullish(wholeNumber(1, news.MAX_NEWS_DAYS), null),
      text: v.optional(text, ""),
      heard: flag,
    }),
    card: "public",
    rule: news.addNews,
  }),
  rewordNews: command({ ...byGM, args: v.object({ news: id, text }), rule: news.rewordNews }),
  endNews: command({ ...byGM, args: aboutNews, rule: news.endNews }),
  tellNews: command({ ...byGM, args: aboutNews, card: "public", rule: news.tellNews }),
  removeNews: command({ ...byGM, args: aboutNews, rule: news.removeNews }),
  setStanding: command({
    ...byGM,
    args: v.object({
      settlement: id,
      standing: wholeNumber(-STANDING.most, STANDING.most),
      reason: v.optional(name, ""),
    }),
    rule: setStanding,
  }),
  makeAmends: command({
    may: partyMember,
    depends: ["day", "place"],
    args: v.object({ settlement: id, coins: v.optional(coins) }),
    rule: quoted(makeAmends),
  }),
};
