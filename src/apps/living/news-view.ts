import { compact, partition, sortBy } from "es-toolkit";
import { dotted, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { isSameHex, type Coord } from "../../rules/campaign/map/geometry.ts";
import { isAbout, isCurrent, type News } from "../../rules/campaign/news.ts";
import type { Settlement } from "../../rules/campaign/settlement.ts";
import { NEWS } from "../../rules/living-points/numbers.ts";
import { bearingBetween } from "../../rules/living/hearing.ts";
import { mayRaidAgain } from "../../rules/living/raids.ts";
import { openAtlas } from "../atlas/open.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { askToAddNews, askToReword } from "./dialogs.ts";
import * as words from "./words.ts";

function gmButtons({ day }: Campaign, news: News): Button[] {
  const args = { news: news.id };
  const titled = (button: Button): Button => ({
    ...button,
    title: t("Living.news.about", { action: button.label, title: words.newsTitle(news) }),
  });
  const isOn = isCurrent(news, day);
  return compact([
    isOn && !news.heard && commandButton(t("Living.news.tell"), "tellNews", args),
    { label: t("Living.news.reword"), key: `reword,${news.id}`, press: () => askToReword(news) },
    isOn
      ? commandButton(t("Living.news.end"), "endNews", args)
      : commandButton(t("Living.news.remove"), "removeNews", args),
  ]).map(titled);
}

function rowOf(campaign: Campaign, news: News) {
  const isOn = isCurrent(news, campaign.day);
  const left = news.kind !== "representative" && t("Living.news.left", { count: news.until - campaign.day });
  const distance = words.distanceWords(bearingBetween(journeyIn(campaign).at, news.at));
  return {
    icon: words.NEWS_ICONS[news.kind],
    title: words.newsTitle(news),
    when: dotted(distance, isOn ? left : t("Living.news.over")),
    text: words.newsText(news),
    detail: dotted(isOn && words.newsEffect(news), ...words.newsLeads(news)),
    over: !isOn,
    unheard: !news.heard,
  };
}

/** Even a GM sees only what has been heard, until they edit: they may be playing alone. */
function newsShown(campaign: Campaign, editing: boolean): News[] {
  const { day } = campaign;
  const isRecent = (news: News) => day < news.until + NEWS.shownDays || mayRaidAgain(campaign, news);
  const shown = Object.values(campaign.news).filter((news) =>
    editing ? isRecent(news) || news.text !== "" : isRecent(news) && news.heard > 0,
  );
  return sortBy(shown, [(news) => !isCurrent(news, day), (news) => -news.day, "id"]);
}

function atlasButton({ id, at, place }: News): Button | null {
  const [label, title] = [t("Living.news.show"), t("Living.news.showAbout", { place })];
  return at && { label, title, icon: "compass", key: `show,${id}`, press: () => openAtlas({ at }) };
}

/** For the settlement's sheet: its own news, and then that of other places. */
export function townNewsView(campaign: Campaign, place: Settlement, isGM: boolean, editing: boolean) {
  const [own, others] = partition(newsShown(campaign, isGM && editing), (news) => isAbout(news, place));
  const row = (news: News) => ({
    ...rowOf(campaign, news),
    buttons: isGM && editing && gmButtons(campaign, news),
  });
  return {
    own: own.map(row),
    others: others.map((news) => ({ ...row(news), show: atlasButton(news) })),
    add: isGM && { label: t("Living.news.add"), press: () => askToAddNews(place.id) },
    hint: isGM && !editing,
  };
}

/** For the atlas: the news of a hex's settlement, road or lair. */
export function hexNewsView(campaign: Campaign, hex: Coord) {
  if (!campaign.settings.livingWorld) return [];
  return newsShown(campaign, false)
    .filter(({ at, road, lair }) => [at, road, lair?.at ?? null].some((one) => isSameHex(hex, one)))
    .map((news) => rowOf(campaign, news));
}
