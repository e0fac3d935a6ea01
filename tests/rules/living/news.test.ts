import { range, sum } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { LAIR_HOLDERS, settlementOf } from "../../../src/rules/campaign/settlement.ts";
import { putHex } from "../../../src/rules/campaign/map/atlas.ts";
import { newHex } from "../../../src/rules/campaign/map/hex.ts";
import { GOODS, TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { NEWS, NEWS_KINDS } from "../../../src/rules/living-points/numbers.ts";
import { addNews, endNews, removeNews, rewordNews, tellNews } from "../../../src/rules/living/editing.ts";
import { hearNews } from "../../../src/rules/living/hearing.ts";
import { placesAround } from "../../../src/rules/living/surroundings.ts";
import { TELLINGS } from "../../../src/rules/living/tellings.ts";
import { knownNews } from "../../../src/rules/secrets/jobs.ts";
import { goodMarket, listedNow } from "../../../src/rules/trade/good-market.ts";
import { RANKS } from "../../../src/rules/trade/representative.ts";
import { tradeBook } from "../../../src/rules/trade/trade-book.ts";
import { meetTravelers } from "../../../src/rules/world/encounters/meeting.ts";
import { ENGLISH } from "../../language/keys.ts";
import { play, refusalOf } from "../playing.ts";
import { hexOf, north, staminaOf, village } from "../world/journeying.ts";
import { livingLand, ones, raidOn, withNews } from "./world.ts";

const night = (campaign) => play(campaign, endDay, {}, ones);

const furIn = (campaign, id) => listedNow(goodMarket(campaign, settlementOf(campaign, id), "fur"));

const heardIn = (events) => events.filter(({ type }) => type === "newsHeard");

/** Every piece of news that so many nights in town bring, and the campaign after them. */
function wait(start, days) {
  const all = {};
  let campaign = start;
  for (let day = 0; day < days; day++) {
    campaign = night(campaign).campaign;
    Object.assign(all, campaign.news);
  }
  return { campaign, all: Object.values(all) };
}

function outOfTown(campaign, at = { q: 1, r: 0 }) {
  Object.assign(campaign.parties.party, { at, settlement: null });
  return campaign;
}

describe("a shortage 6 hexes away", () => {
  const days = Math.ceil(6 / NEWS.hexesADay);

  test("is unknown, even to a GM's trade book, until it has spread to the party's settlement", () => {
    const before = wait(withNews(livingLand(), {}), days - 1).campaign;
    expect(knownNews(before).news.news).toBeUndefined();
    expect(tradeBook(before).markets).toEqual(tradeBook({ ...before, news: {} }).markets);

    const { campaign, events } = night(before);
    expect(heardIn(events)).toMatchObject([{ source: "town", bearing: { side: "north", count: 6 } }]);
    expect(knownNews(campaign).news.news.heard).toBe(1 + days);
    const raised = (price) => Math.ceil((price * (100 + NEWS_KINDS.shortage.percent)) / 100);
    expect(furIn(campaign, "port")).toEqual({ buy: raised(61), sell: raised(41) });
    expect(furIn(campaign, "town")).toEqual({ buy: 61, sell: 41 });
    expect(furIn({ ...campaign, day: 20 }, "port")).toEqual({ buy: 61, sell: 41 });
  });

  test("is not heard in the wild, but friendly travelers tell it", () => {
    const { campaign } = wait(outOfTown(withNews(livingLand(), {})), days + 1);
    expect(campaign.news.news.heard).toBe(0);
    const [herders, hostileBandits] = [[4], [1, 1, 1, 1]];
    expect(heardIn(play(campaign, meetTravelers, {}, hostileBandits).events)).toEqual([]);
    expect(heardIn(play(campaign, meetTravelers, { readers: ["gm"] }, herders).events)).toEqual([]);
    expect(heardIn(play(campaign, meetTravelers, {}, herders).events)).toMatchObject([
      { source: "travelers" },
    ]);
  });

  test("comes early to those who ask", () => {
    const asking = (lead) => heardIn(play(withNews(livingLand(), {}), hearNews, lead).events).length;
    expect([asking(days - 1), asking(days)]).toEqual([0, 1]);
  });

  test("is heard at once by a party that walks in", () => {
    const near = outOfTown(withNews(livingLand(), {}), north(5));
    expect(heardIn(play(near, travel, { to: north(6) }, ones).events)).toMatchObject([{ source: "here" }]);
  });
});

test("only a few things are heard at once", () => {
  const many = range(5).map((number) => ({ id: `news${number}`, day: -9 }));
  expect(heardIn(night(withNews(livingLand(), ...many)).events)).toHaveLength(NEWS.mostAtOnce);
});

test("a blocked road costs Stamina while it lasts", () => {
  const blocked = (until) => withNews(livingLand(), { kind: "road", good: null, road: north(1), until });
  const walked = (campaign) => play(campaign, travel, { to: north(1) }, ones);
  expect(staminaOf(walked(blocked(9)).campaign)).toEqual([2]);
  expect(heardIn(walked(blocked(9)).events)).toHaveLength(1);
  expect(staminaOf(walked(blocked(1)).campaign)).toEqual([3]);
});

test("a new Representative takes the seat when it is heard, and standing moves toward 0", () => {
  const representative = { rank: "royal", name: "New", nameRolled: true, good: null, occupation: null };
  const start = withNews(livingLand(), { kind: "representative", good: null, representative });
  start.settlements.port.deeds = [{ kind: "theft", day: 1, subject: "ada", change: -1, standing: -2 }];
  expect(night(start).campaign.settlements.port.representative.name).toBe("Old");
  const { port } = play(start, tellNews, { news: "news" }).campaign.settlements;
  expect([port.representative.name, port.deeds.at(-1).standing]).toEqual(["New", -1]);
});

describe("left to itself", () => {
  const runs = range(1, 7).map((seed) => {
    const start = livingLand();
    start.atlas.seed = seed;
    for (const q of [-4, -2, 2, 4]) hexOf(start, { q, r: 0 }).features = [village()];
    Object.assign(hexOf(start, { q: 4, r: 0 }), { sight: "hidden", notes: "The GM's secret" });
    return wait(start, 90);
  });
  const all = runs.flatMap((run) => run.all);

  test("the world brings news of every kind, every week or so, and rarely in the same words", () => {
    expect(new Set(all.map(({ kind }) => kind)).size).toBe(6);
    expect((runs.length * 90) / all.length).toBeGreaterThan(4);
    expect((runs.length * 90) / all.length).toBeLessThan(10);
    const different = sum(runs.map((run) => new Set(run.all.map(({ telling }) => telling)).size));
    expect(different / all.length).toBeGreaterThan(0.9);
  });

  test("it tells nothing of a hex that the GM keeps secret", () => {
    expect(new Set(all.map(({ at }) => at.q))).toEqual(new Set([-4, -2, 0, 2]));
  });

  test("old news is dropped", () => {
    const [{ campaign, all: first }] = runs;
    const { news } = wait(campaign, 120).campaign;
    expect(first.filter(({ id, kind }) => id in news && kind !== "raid")).toEqual([]);
    expect(JSON.stringify(news).length).toBeLessThan(10_000);
  });

  test("a lair that every party has left far behind raids no more, and is forgotten", () => {
    const far = outOfTown(withNews(livingLand(), raidOn("town", north(0))), { q: 30, r: 0 });
    putHex(far.atlas, { ...newHex({ q: 30, r: 0 }, "meadow"), filled: true, sight: "explored" });
    const { campaign, all: raids } = wait(far, 20 + NEWS.keptDays);
    expect([raids.length, campaign.news]).toEqual([1, {}]);
  });

  test("it tells nothing of an unexplored settlement that the GM has only named", () => {
    const land = livingLand();
    const placesWith = (name) => {
      Object.assign(hexOf(land, north(3)), { sight: "hidden", features: [village()], name });
      return placesAround(land, north(3), 0).length;
    };
    expect(["", "Red Tower"].map(placesWith)).toEqual([1, 0]);
  });

  test("a lair raids again, and grows each time", () => {
    const { campaign, all: raids } = wait(withNews(livingLand(), raidOn("town", north(0))), 90);
    const later = raids.filter(({ lair, heard }) => lair?.raids > 1 && heard);
    expect(later.length).toBeGreaterThan(0);
    expect(later.every(({ telling }) => telling.startsWith("bolder.bandit"))).toBe(true);
    expect(hexOf(campaign, north(2)).features[0].occupants).toBe(5 + NEWS.recruits * later.length);
  });
});

test("the same day brings the same news, and takes none of the action's dice", () => {
  const eves = range(1, 9).map((round) => ({ ...livingLand(), day: round * NEWS.everyDays - 1 }));
  for (const eve of eves) eve.parties.party.agentsOn = 99;
  const newsOf = (eve) =>
    Object.values(play(eve, endDay, {}, []).campaign.news).map(({ telling }) => telling);
  expect(eves.flatMap(newsOf).length).toBeGreaterThan(0);
  expect(eves.map(newsOf)).toEqual(eves.map(newsOf));
});

describe("the GM", () => {
  const choice = { settlement: "port", kind: "glut", good: "fur", days: 3, text: "", heard: false };

  test("adds, rewords, ends and removes news", () => {
    const added = play(livingLand(), addNews, choice);
    const [news] = Object.keys(added.campaign.news);
    expect(added.events).toEqual([]);
    expect(added.campaign.news[news]).toMatchObject({ kind: "glut", good: "fur", until: 4, heard: 0 });
    const told = play(added.campaign, tellNews, { news }).campaign;
    expect(furIn(told, "port").buy).toBeLessThan(61);
    const ended = play(play(told, rewordNews, { news, text: "Mine." }).campaign, endNews, { news }).campaign;
    expect(furIn(ended, "port").buy).toBe(61);
    expect(wait(ended, NEWS.keptDays + 1).campaign.news[news].text).toBe("Mine.");
    expect(play(ended, removeNews, { news }).campaign.news).toEqual({});
  });

  test("adds a 200th piece of news, and another only once one is removed", () => {
    const nearly = withNews(livingLand(), ...range(199).map((number) => ({ id: `news${number}` })));
    const full = play(nearly, addNews, choice).campaign;
    expect(Object.keys(full.news)).toHaveLength(200);
    expect(refusalOf(full, addNews, choice)).toEqual({ reason: "tooMuchNews", limit: 200 });
    expect(refusalOf(play(full, removeNews, { news: "news0" }).campaign, addNews, choice)).toBeUndefined();
  });

  test("is told why news cannot happen", () => {
    const campaign = livingLand();
    hexOf(campaign, north(2)).features = [];
    campaign.settlements.port.representative.nameRolled = false;
    const why = (kind) => refusalOf(campaign, addNews, { ...choice, kind })?.reason;
    expect(["raid", "representative", "other"].map(why)).toEqual([
      "noLairNear",
      "seatIsKept",
      "newsNeedsWords",
    ]);
  });
});

test("every telling has a sentence of its own, which names its place", () => {
  const varieties = {
    shortage: GOODS,
    glut: GOODS,
    raid: LAIR_HOLDERS,
    bolder: LAIR_HOLDERS,
    road: TERRAINS,
    representative: RANKS,
  };
  const sentences = Object.entries(TELLINGS).flatMap(([kind, count]) =>
    (varieties[kind] ?? ["any"]).flatMap((variety) =>
      range(1, count + 1).map((number) => ENGLISH.get(`Living.telling.${kind}.${variety}.${number}`)),
    ),
  );
  expect(sentences.filter((sentence) => !sentence?.includes("{place}"))).toEqual([]);
  expect(new Set(sentences).size).toBe(sentences.length);
});
