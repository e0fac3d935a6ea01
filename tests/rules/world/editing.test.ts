import { describe, expect, test } from "vitest";
import { newEncounter } from "../../../src/rules/campaign/encounter.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { choiceOf } from "../../../src/rules/campaign/map/features.ts";
import { distanceBetween, ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { shownHex } from "../../../src/rules/campaign/map/sites.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { rollSettlement } from "../../../src/rules/trade/editing.ts";
import {
  addFeature,
  editFeature,
  editHex,
  removeFeature,
  rerollHex,
} from "../../../src/rules/world/editing.ts";
import { answerEncounter } from "../../../src/rules/world/encounters/answers.ts";
import { confront, meetTravelers } from "../../../src/rules/world/encounters/meeting.ts";
import { joinParties } from "../../../src/rules/world/parties/joining.ts";
import { splitParty } from "../../../src/rules/world/parties/splitting.ts";
import { beginJourney } from "../../../src/rules/world/travel/beginning.ts";
import { partWays } from "../../../src/rules/world/travel/escorts.ts";
import { harvest } from "../../../src/rules/world/travel/harvest.ts";
import { placeParty } from "../../../src/rules/world/travel/placing.ts";
import { leaveGift } from "../../../src/rules/world/travel/trolls.ts";
import { readEntrails } from "../../../src/rules/world/travel/weather.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { answer, firstId, FOUNDING, go, hexOf, lair, north, onTheMap, village, weird } from "./journeying.ts";

const after = (campaign, rule, choice?) => play(campaign, rule, choice, seededDice(1)).campaign;

const blank = () => aCampaign([aCharacter("ada")]);

const inTown = () =>
  after(blank(), rollSettlement, { name: "Tolmen", size: "town", terrain: "hills", arrive: true });

describe("what the GM wrote", () => {
  const words = { name: "Eelwick", terrain: "marsh", description: "Stilts", notes: "A door" };
  const prepared = (campaign, kind, variety) =>
    after(after(campaign, editHex, { at: ORIGIN, ...words }), addFeature, { at: ORIGIN, kind, variety });

  test("in hex 0, 0 stays when the journey begins there", () => {
    const campaign = after(prepared(blank(), "resource", "fish"), beginJourney);
    expect(journeyIn(campaign).at).toEqual(ORIGIN);
    expect(shownHex(campaign, hexOf(campaign, ORIGIN))).toMatchObject({
      ...words,
      features: [{ good: "fish" }, { kind: "settlement" }],
    });
  });

  test.each([
    ["ruins, which have no collector", blank, "settlement", "ruins"],
    ["a serpent", blank, "lair", "serpent"],
    ["another town than the party's", inTown, "settlement", "city"],
  ])("in hex 0, 0 stays if it is %s, and the journey begins elsewhere", (_what, world, kind, variety) => {
    const before = prepared(world(), kind, variety);
    const campaign = after(before, beginJourney);
    expect(distanceBetween(journeyIn(campaign).at, ORIGIN)).toBeGreaterThan(0);
    expect(hexOf(campaign, ORIGIN)).toMatchObject({ ...words, features: hexOf(before, ORIGIN).features });
  });

  test("stays through a re-roll, while a rolled name goes", () => {
    const at = north(2);
    const rolled = after(onTheMap(), addFeature, { at, kind: "lair", variety: "bandit" });
    const written = after(rolled, editHex, { at, name: "Eelwick", weather: true });
    expect(hexOf(after(written, rerollHex, { at }), at)).toMatchObject({ name: "Eelwick", weather: true });
    // Half of all rolls find nothing, and then there is nothing to name.
    const rerolls = Array.from({ length: 30 }, () => hexOf(after(rolled, rerollHex, { at }), at));
    expect(rerolls.find(({ features }) => features.length === 0)?.name).toBe("");
  });

  test.each([false, true])("comes back when a serpent's lair is removed (visited: %s)", (visited) => {
    const at = north(1);
    const map = onTheMap({ "0,-1": { features: [village()] } });
    const before = visited ? go(map, at, [1, ...FOUNDING]).campaign : map;
    const ruined = after(before, addFeature, { at, kind: "lair", variety: "serpent" });
    expect(shownHex(ruined, hexOf(ruined, at)).features[0]).toMatchObject({ size: "ruins", occupations: [] });
    const campaign = after(ruined, removeFeature, { at, feature: 1 });
    expect(shownHex(campaign, hexOf(campaign, at)).features).toEqual([village()]);
    expect(Object.values(campaign.settlements)).toMatchObject(
      visited ? [{ size: "village", occupations: ["farmer"] }] : [],
    );
  });
});

test("unticking Maze Mist takes its feature away too", () => {
  const misty = onTheMap({ "0,-1": { mist: true, features: [weird("maze-mist"), lair("bandit")] } });
  const campaign = after(misty, editHex, { at: north(1), mist: false });
  expect(hexOf(campaign, north(1))).toMatchObject({ mist: false, features: [lair("bandit")] });
});

describe("a click that comes late", () => {
  test.each([removeFeature, editFeature, harvest, confront])("hits no other feature: %o", (rule) => {
    const fish = () => ({ kind: "resource", good: "fish", left: 2 });
    const before = onTheMap({ "0,0": { features: [fish(), fish(), lair("bandit")] } });
    const choice = { at: ORIGIN, ...choiceOf(hexOf(before, ORIGIN), 0) };
    expect(refusalOf(after(before, removeFeature, choice), rule, choice)).toEqual({
      reason: "featuresChanged",
    });
  });

  test("does not fight those whom an offering has just made friendly", () => {
    const party = aCampaign([aCharacter("ada", { carrying: ["fish"] })]);
    const { campaign: met } = play(party, meetTravelers, undefined, [1, 3, 4, 3]);
    const { campaign } = answer(met, { answer: "offer" }, [2, 5]);
    expect(refusalOf(campaign, answerEncounter, { id: firstId(met), asked: 1, answer: "fight" })).toEqual({
      reason: "encounterChanged",
    });
  });

  test("sends off no second band", () => {
    const escorted = onTheMap();
    journeyIn(escorted).escorts = [4, 9].map((hexes) => ({ kind: "pilgrims", hexes, travelled: 0 }));
    const parting = { kind: "pilgrims", hexes: 9 };
    const campaign = after(escorted, partWays, parting);
    expect(journeyIn(campaign).escorts).toMatchObject([{ hexes: 4 }]);
    expect(refusalOf(campaign, partWays, parting)).toEqual({ reason: "escortGone" });
  });
});

test.each([
  ["on the map", onTheMap],
  ["in a town off the map", inTown],
])("Strange Weather is called up only once %s", (_where, world) => {
  expect(refusalOf(after(world(), readEntrails), readEntrails, undefined)).toEqual({
    reason: "weatherAlreadyHere",
  });
});

test("a step that waits for the GM is dropped when the party is put elsewhere", () => {
  const land = onTheMap();
  land.settings = { ...land.settings, narrateFirst: true };
  const waiting = after(land, travel, { to: north(1) });
  expect(journeyIn(waiting).narration).toMatchObject({ to: north(1) });
  expect(journeyIn(after(waiting, placeParty, { at: north(-3) })).narration).toBeNull();
});

test("a character who is not with the party does nothing for it", () => {
  const land = onTheMap({
    "0,0": { features: [{ kind: "resource", good: "fish", left: 2 }, weird("troll-ground")] },
  });
  land.characters.bo = aCharacter("bo", { carrying: ["fur"], ranks: { rhetoric: 5 } });
  const { campaign: met } = play(land, meetTravelers, undefined, [1, 3, 4, 1]);
  const stranger = { reason: "notMember", who: "bo" };
  expect(refusalOf(land, harvest, { takers: ["bo"] })).toEqual(stranger);
  expect(refusalOf(land, leaveGift, { who: "bo", item: "bo-fur" })).toEqual(stranger);
  const talk = { id: firstId(met), answer: "talk", who: "bo", skill: "rhetoric" };
  expect(refusalOf(met, answerEncounter, talk)).toEqual(stranger);
});

test("two parties that have met the same place's foes meet them once when they join", () => {
  const land = onTheMap({}, [aCharacter("ada"), aCharacter("bo")]);
  const split = structuredClone(after(land, splitParty, { members: ["bo"] }));
  for (const party of Object.values(split.parties)) party.encounters = [newEncounter(party.id, "place")];
  const joined = after(split, joinParties, { parties: Object.keys(split.parties) });
  expect(journeyIn(joined).encounters).toHaveLength(1);
});
