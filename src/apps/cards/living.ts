import { dotted, numeral, t } from "../../platform/words.ts";
import * as words from "../living/words.ts";
import type { Part, Presenters } from "./parts.ts";
import { sentence } from "./shapes.ts";

function newsDice(faces: number[]): Part[] {
  const roll: Part = { kind: "roll", faces, label: t("Living.news.diceAbout") };
  return faces.length > 0 ? [{ kind: "details", summary: t("Living.news.dice"), parts: [roll] }] : [];
}

export const LIVING_PRESENTERS: Presenters = {
  newsHeard({ news, source, bearing }) {
    const detail = dotted(
      t(`Living.source.${source}`, { place: news.place }),
      words.distanceWords(bearing),
      words.newsEffect(news),
      ...words.newsLeads(news),
      news.kind !== "representative" && t("Living.news.until", { day: news.until - 1 }),
    );
    const line: Part = {
      kind: "line",
      icon: words.NEWS_ICONS[news.kind],
      text: words.newsText(news),
      detail,
    };
    return [line, ...newsDice(news.faces)];
  },

  standingChanged(event, card) {
    const settlement = card.nameAndImage(event.settlement).name;
    return [
      {
        kind: "line",
        icon: "shaking-hands",
        text: t("Living.standing.changed", { settlement, ...words.standingWords(event.standing) }),
        detail: words.deedWords(event),
        aside: numeral(event.change, true),
        tone: event.change > 0 ? "good" : "harm",
      },
    ];
  },

  thanksPaid: sentence("two-coins", "good"),
};
