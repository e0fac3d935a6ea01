import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { allHexes } from "../../../src/rules/campaign/map/atlas.ts";
import { distanceBetween, ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { abandonJob } from "../../../src/rules/jobs/finishing.ts";
import { ROLLED_PARCELS } from "../../../src/rules/jobs/parcels.ts";
import { offerJob } from "../../../src/rules/jobs/preparing.ts";
import { takeJob } from "../../../src/rules/jobs/taking.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { rollSettlement } from "../../../src/rules/trade/editing.ts";
import { rollJob, rollRumor } from "../../../src/rules/work/by-the-gm.ts";
import { BOARD, PAY } from "../../../src/rules/work/numbers.ts";
import { beginJourney } from "../../../src/rules/world/travel/beginning.ts";
import { ENGLISH } from "../../language/keys.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { lair, typesOf, village, weird, wolves } from "../world/journeying.ts";
import { arrive, beyond, jobsIn, nearHome, rumorsIn } from "./land.ts";

const PLAYER = { id: "player", owns: () => true, sees: () => false, seesFight: () => false };

/** A job's first die, and a second die that changes nothing. */
const [LAIR, SKIRMISH, VISIT, SUPPLY, PARCEL] = [1, 2, 3, 4, 6].map((kind) => [kind, 3]);

const sleep = (campaign, nights: number) =>
  range(nights).reduce((now, night) => play(now, endDay, {}, seededDice(night)).campaign, campaign);

/** The jobs that these dice give. A board rolls the same way, with dice of its own. */
function rolled(land, ...dice: number[][]) {
  const start = arrive({ ...land, settings: { ...land.settings, livingWorld: false } });
  return dice.reduce(({ campaign }, faces) => play(campaign, rollJob, {}, faces), start);
}

const withNeighbor = () => nearHome(beyond(3, village(), { name: "" }));

describe("a settlement's jobs", () => {
  test("lead to a real place that players have not seen, and leave it unseen", () => {
    const { campaign } = arrive(withNeighbor());
    expect(
      jobsIn(campaign)
        .map(({ goal }) => goal.kind)
        .toSorted(),
    ).toEqual(["bring", "deliver", "escort"]);
    const known = knownTo(campaign, PLAYER);
    for (const job of jobsIn(known))
      expect(job).toMatchObject({ state: "offered", paidThere: true, place: { at: { q: 0, r: -4 } } });
    expect(allHexes(known.atlas).some(({ q, r }) => q === 0 && r === -4)).toBe(false);
  });

  test("pay by the hex, and the purse die changes that by up to 30%", () => {
    const fair = PAY.base + 3 * PAY.perHex;
    const { campaign } = rolled(withNeighbor(), PARCEL, [5, 6], SUPPLY);
    const [parcel, escort, supply] = jobsIn(campaign);
    expect(Math.abs(parcel.reward.coins - fair)).toBeLessThan(3);
    expect(Math.abs(escort.reward.coins - fair * 1.3)).toBeLessThan(4);
    // A meadow lacks Fur, which in this one costs 33, and 50% more, and 20% more: 60.
    expect(supply.goal.good).toBe("fur");
    expect(Math.abs(supply.reward.coins - fair - supply.goal.count * (60 + PAY.perSlot))).toBeLessThan(3);
  });

  test("send the very thing that they speak of", () => {
    const { campaign } = rolled({ ...withNeighbor(), work: { told: { "job-parcel": 3 } } }, PARCEL);
    const [{ id: job, title }] = jobsIn(campaign);
    const [{ slug }] = play(play(campaign, offerJob, { job }).campaign, takeJob, { job }).campaign.characters
      .ada.items;
    expect([ENGLISH.get(title.key), ENGLISH.get(`Item.${slug}.name`)]).toEqual(["The dodo egg", "Dodo egg"]);
    expect(ROLLED_PARCELS.filter((each) => !ENGLISH.has(`Item.${each}.name`))).toEqual([]);
  });

  test("are rolled with no atlas too, with rumors, and lead to places that are only a name", () => {
    const start = aCampaign([aCharacter("ada")]);
    start.settings.livingWorld = true;
    const town = { name: "Olova", size: "town", terrain: "lake", arrive: true };
    const { campaign } = play(start, rollSettlement, town, seededDice(1));
    const offer = {
      state: "offered",
      heard: true,
      place: { at: null, name: expect.stringMatching(/^[A-Z]/) },
    };
    expect(jobsIn(campaign)).toMatchObject([offer, offer, offer]);
    const rumors = rumorsIn(campaign, "hidden");
    expect(rumors.length).toBeGreaterThan(1);
    expect(new Set(rumors.map(({ text }) => text.values.place)).size).toBe(rumors.length);
    expect(campaign.atlas.chunks).toEqual({});
  });

  test("allow a day and a half for each hex and four more, and count the way round Maze Mist", () => {
    const daysFor = (hexes) => jobsIn(arrive(nearHome(hexes)).campaign)[0].days;
    expect(daysFor(beyond(3, village()))).toBe(9);
    expect(daysFor({ ...beyond(3, village()), "0,-2": { mist: true } })).toBe(10);
  });

  test("pay more for a worse fight, whoever asks, and tell each party its own danger", () => {
    const kit = { carrying: ["greatsword", "heavy-armor"], stamina: { value: 1, max: 9 } };
    const veterans = ["a", "b", "c", "d"].map((id) => aCharacter(id, kit));
    const offer = (occupants: number, party?) =>
      jobsIn(rolled(nearHome(beyond(2, lair("cyclops", occupants)), party), LAIR).campaign)[0];
    expect(offer(6).reward.coins).toBeGreaterThan(offer(1).reward.coins * 2);
    expect(offer(2, veterans).reward).toEqual(offer(2).reward);
    expect([offer(2, veterans).danger, offer(2).danger]).toEqual(["slight", "deadly"]);
  });

  test("take the next row when the land has nothing of the kind rolled", () => {
    const land = nearHome({
      ...beyond(2, wolves()),
      ...beyond(3, weird("megalith")),
      ...beyond(4, village()),
    });
    const { campaign } = rolled(land, LAIR, SKIRMISH, VISIT);
    expect(jobsIn(campaign).map(({ goal }) => goal.kind)).toEqual(["clear", "reach", "deliver"]);
  });

  test.each([
    ["notes on", { notes: "The real king lives here." }],
    ["a name for", { name: "Red Tower" }],
    ["hidden again", { entered: 1 }],
    ["mist over", { mist: true }],
  ])("never point to a hex that the GM has %s", (_what, more) => {
    const { campaign } = arrive(nearHome(beyond(2, lair("bandit", 5), more)));
    expect([campaign.jobs, campaign.rumors]).toEqual([{}, {}]);
  });

  test("are not replaced for taking one and giving it up, until ten days have passed", () => {
    let { campaign } = arrive(withNeighbor());
    const job = jobsIn(campaign)[0].id;
    campaign = play(play(campaign, takeJob, { job }).campaign, abandonJob, { job }).campaign;
    expect(jobsIn(sleep(campaign, BOARD.restDays - 1))).toHaveLength(3);
    expect(jobsIn(sleep(campaign, BOARD.restDays))).toHaveLength(4);
  });

  test("are replaced when they are old, but for one that the GM has changed", () => {
    const { campaign } = arrive(withNeighbor());
    const [kept, ...old] = jobsIn(campaign);
    delete kept.rolled;
    const later = Object.keys(sleep(campaign, BOARD.offerDays).jobs);
    expect(later).toHaveLength(3);
    expect([kept, ...old].map(({ id }) => later.includes(id))).toEqual([true, false, false]);
  });

  test("stay as they are while the living world is off", () => {
    const { campaign } = arrive(withNeighbor());
    campaign.settings = { ...campaign.settings, livingWorld: false };
    const later = sleep(campaign, 25);
    expect([later.jobs, later.rumors]).toEqual([campaign.jobs, campaign.rumors]);
  });

  test("are not rolled as written, and no land is rolled ahead", () => {
    const before = nearHome(beyond(3, village()), undefined, false);
    const { campaign } = arrive(before);
    expect([campaign.jobs, campaign.rumors, campaign.work]).toEqual([{}, {}, {}]);
  });
});

test("a party that has met nobody for five days meets a wayfarer, who does not wait", () => {
  const land = nearHome({ "0,-1": {}, ...beyond(1, village()) });
  const stepAfter = (nights: number) => {
    const set = play(land, travel, { to: { q: 0, r: 1 } }, [1]).campaign;
    return play(sleep(set, nights), travel, { to: ORIGIN }, [1]).campaign;
  };
  expect(stepAfter(4).jobs).toEqual({});
  expect(jobsIn(stepAfter(5))).toMatchObject([
    {
      state: "offered",
      goal: { kind: "escort" },
      place: { at: { q: 0, r: -2 } },
      patron: { home: { at: ORIGIN } },
    },
  ]);
  expect(sleep(stepAfter(5), 2).jobs).toEqual({});
});

test.each(range(12))("journey %i begins with a job within four hexes", (seed) => {
  const start = aCampaign([aCharacter("ada")]);
  start.settings.livingWorld = true;
  start.atlas.seed = seed + 1;
  const known = knownTo(play(start, beginJourney, {}, seededDice(seed)).campaign, PLAYER);
  expect(jobsIn(known).length).toBeGreaterThan(0);
  for (const { place } of jobsIn(known)) expect(distanceBetween(ORIGIN, place.at)).toBeLessThanOrEqual(4);
});

describe("a GM's own roll, with the living world off", () => {
  const asWritten = (hexes) => arrive(nearHome(hexes, undefined, false)).campaign;

  test("gives a job or a rumor that players do not know of, and that is never forgotten", () => {
    const land = asWritten({ ...beyond(2, weird("megalith")), ...beyond(3, village()) });
    const withJob = play(land, rollJob, {}, VISIT);
    const { campaign, events } = play(withJob.campaign, rollRumor, {});
    expect(typesOf([...withJob.events, ...events])).toEqual(["jobRolled", "rumorRolled"]);
    expect(jobsIn(campaign)).toMatchObject([{ state: "hidden", place: { at: { q: 0, r: -3 } } }]);
    expect([...jobsIn(campaign), ...rumorsIn(campaign, "hidden")].map(({ rolled }) => rolled)).toEqual([
      undefined,
      undefined,
    ]);
    const known = knownTo(campaign, PLAYER);
    expect([known.jobs, known.rumors]).toEqual([{}, {}]);
  });

  test("says so if the land has nothing to tell of", () => {
    expect(refusalOf(asWritten({}), rollJob, {})).toEqual({ reason: "noWorkLeft" });
    expect(refusalOf(asWritten({}), rollRumor, {})).toEqual({ reason: "noRumorLeft" });
  });

  test("names a place of its own at a table with no map", () => {
    const { campaign } = play(aCampaign([aCharacter("ada")]), rollJob, {}, PARCEL);
    expect(jobsIn(campaign)).toMatchObject([{ place: { at: null, name: expect.stringMatching(/^[A-Z]/) } }]);
    expect(campaign.atlas.chunks).toEqual({});
  });
});
