import { sum, sumBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { settlementIn } from "../campaign/map/features.ts";
import { coordOf } from "../campaign/map/geometry.ts";
import { GOODS } from "../campaign/map/terrain.ts";
import { isAbout, isCurrent, type News, type NewsKind } from "../campaign/news.ts";
import { rollName } from "../character/names.ts";
import { pickOne, rowFor, seededDice, type D6Table, type Dice } from "../core/dice.ts";
import { snapshot, type Play } from "../core/play.ts";
import { NEWS, NEWS_KINDS } from "../living-points/numbers.ts";
import { rollRepresentative } from "../trade/representative.ts";
import { mayRaidAgain, raidersNear } from "./raids.ts";
import { landAround, placesAround, placesInReach, settlementFor, type NewsPlace } from "./surroundings.ts";
import { pickTelling } from "./tellings.ts";

export const NEWS_TABLE = [
  "shortage",
  "glut",
  "fair",
  "raid",
  "road",
  "representative",
] as const satisfies D6Table<NewsKind>;

type Details = Partial<Pick<News, "good" | "lair" | "road" | "representative">>;

function rollRaider(campaign: Campaign, dice: Dice, { at }: NewsPlace): Details | undefined {
  const raiders = at ? raidersNear(campaign, at) : [];
  return raiders.length > 0 ? { lair: pickOne(dice, raiders) } : undefined;
}

/** A hex beside the settlement: one that a party has used, if there is one. */
function rollRoad(campaign: Campaign, dice: Dice, { at }: NewsPlace): Details | undefined {
  const beside = at ? landAround(campaign, at, 1).filter((hex) => !settlementIn(hex)) : [];
  const used = beside.filter(({ entered }) => entered > 0);
  return beside.length > 0 ? { road: coordOf(pickOne(dice, used.length > 0 ? used : beside)) } : undefined;
}

/** A Representative whom the GM has named, or someone has kept, stays. */
function rollSuccessor(campaign: Campaign, dice: Dice, place: NewsPlace): Details | undefined {
  if (!settlementFor(campaign, place)?.representative?.nameRolled) return undefined;
  return { representative: { ...rollRepresentative(dice), name: rollName(dice), nameRolled: true } };
}

/** What else a kind of news needs. It gives nothing if that cannot happen at this place. */
export function rollDetails(
  campaign: Campaign,
  dice: Dice,
  kind: NewsKind,
  place: NewsPlace,
): Details | undefined {
  if (kind === "shortage" || kind === "glut") return { good: rowFor(GOODS, dice.d6()) };
  if (kind === "raid") return rollRaider(campaign, dice, place);
  if (kind === "road") return rollRoad(campaign, dice, place);
  return kind === "representative" ? rollSuccessor(campaign, dice, place) : {};
}

export type Happening = NewsPlace & Details & Pick<News, "kind" | "day" | "faces">;

/** Rolls how long it lasts and how it is told. Nobody has heard it yet. */
export function happen(play: Play, dice: Dice, happening: Happening): News {
  const { kind, day, faces } = happening;
  const die = dice.d6();
  const news: News = {
    ...{ good: null, lair: null, road: null, representative: null },
    ...happening,
    id: play.newId(),
    until: day + NEWS_KINDS[kind].days + die,
    heard: 0,
    telling: "",
    text: "",
    faces: [...faces, die],
  };
  news.telling = pickTelling(play.campaign, dice, news);
  play.campaign.news[news.id] = news;
  return news;
}

/**
 * A day's own dice. They are not the action's, whose card would show that something unheard had happened, and
 * so undoing a day and ending it again brings the same news.
 */
export function diceOfDay({ atlas, settlements }: Campaign, day: number): Dice {
  const seed =
    atlas.seed || sumBy(Object.values(snapshot(settlements)), ({ market }) => sum(market.glass.rolls));
  return seededDice((Math.imul(seed, 7919) + day) >>> 0);
}

function isQuiet({ news }: Campaign, { settlement, at }: NewsPlace, day: number): boolean {
  return !Object.values(news).some((one) => isCurrent(one, day) && isAbout(one, { id: settlement, hex: at }));
}

/** A lair that has raided may raid again once that is over, and reaches a hex farther each time. */
function rollRaidAgain(campaign: Campaign, dice: Dice, day: number): Happening | undefined {
  for (const raid of Object.values(campaign.news)) {
    if (!raid.lair || isCurrent(raid, day) || !mayRaidAgain(campaign, raid)) continue;
    const die = dice.d6();
    if (die < NEWS.raidsAgainOn) continue;
    const { at, raids } = raid.lair;
    const reach = Math.min(NEWS.reach, NEWS.raidReach + raids);
    const victims = placesAround(campaign, at, reach).filter((place) => isQuiet(campaign, place, day));
    const lair = { ...raid.lair, raids: raids + 1 };
    if (victims.length > 0) return { ...pickOne(dice, victims), kind: "raid", lair, day, faces: [die] };
  }
  return undefined;
}

/** A kind that could happen nowhere is rolled again. */
function rollHappening(campaign: Campaign, dice: Dice, day: number): Happening | undefined {
  const die = dice.d6();
  const quiet =
    die < NEWS.happensOn ? [] : placesInReach(campaign).filter((one) => isQuiet(campaign, one, day));
  while (quiet.length > 0) {
    const [place, face] = [pickOne(dice, quiet), dice.d6()];
    const kind = rowFor(NEWS_TABLE, face);
    const details = rollDetails(campaign, dice, kind, place);
    if (details) return { ...place, ...details, kind, day, faces: [die, face] };
  }
  return undefined;
}

/** What happens at the start of a day. On most days that is nothing, and no die is rolled. */
export function rollNews(play: Play, day: number): void {
  if (day % NEWS.everyDays !== 0) return;
  const dice = diceOfDay(play.campaign, day);
  for (const roll of [rollRaidAgain, rollHappening]) {
    const happening = roll(snapshot(play.campaign), dice, day);
    if (happening) happen(play, dice, happening);
  }
}

/** What the GM has written is kept until the GM removes it. */
export function dropOldNews({ campaign }: Play): void {
  for (const news of Object.values(snapshot(campaign.news))) {
    if (campaign.day >= news.until + NEWS.keptDays && !news.text && !mayRaidAgain(campaign, news))
      delete campaign.news[news.id];
  }
}
