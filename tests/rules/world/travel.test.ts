import { describe, expect, test } from "vitest";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { knownDistances, knownRoute } from "../../../src/rules/campaign/map/route.ts";
import { movesLeft, nightsToCover } from "../../../src/rules/character/pace.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { useSkill } from "../../../src/rules/skills/use-skill.ts";
import { harvest } from "../../../src/rules/world/travel/harvest.ts";
import { banishTrolls, leaveGift } from "../../../src/rules/world/travel/trolls.ts";
import { aCharacter, play, refusalOf } from "../playing.ts";
import {
  FOUNDING,
  go,
  hexOf,
  lair,
  north,
  onTheMap,
  riding,
  staminaOf,
  typesOf,
  village,
  weird,
} from "./journeying.ts";

const hurt = (value: number, sketch = {}) => aCharacter("ada", { stamina: { value, max: 3 }, ...sketch });

describe("pace", () => {
  test("the party goes at its slowest member's", () => {
    const flyer = aCharacter("cy", { carrying: ["flying-mount"] });
    expect(movesLeft(onTheMap({}, [riding(), aCharacter("bo")]))).toBe(1);
    expect(movesLeft(onTheMap({}, [riding(), flyer]))).toBe(3);
    expect(movesLeft(onTheMap({}, [flyer]))).toBe(6);
    expect(nightsToCover(onTheMap({}, [riding()]), 7)).toBe(2);
  });

  test("an extra hex costs everyone 1 Stamina, never the last", () => {
    const { campaign: spent } = go(onTheMap({}, [hurt(2), aCharacter("bo")]), north(1), [1]);
    expect(refusalOf(spent, travel, { to: north(2) })).toEqual({ reason: "noMovesLeft" });
    const { campaign } = play(spent, travel, { to: north(2), pushOn: true }, [1]);
    expect(staminaOf(campaign)).toEqual([1, 2]);
    expect(refusalOf(campaign, travel, { to: north(3), pushOn: true })).toEqual({
      reason: "tooWearyToPushOn",
      who: "ada",
    });
    const { campaign: rested } = play(campaign, endDay, undefined);
    expect([movesLeft(rested), ...staminaOf(rested)]).toEqual([1, 2, 3]);
  });

  test("overflowing Slots hold the party back", () => {
    const campaign = onTheMap({}, [aCharacter("ada", { carrying: Array(9).fill("fur") })]);
    expect(refusalOf(campaign, travel, { to: north(1) })).toMatchObject({
      reason: "tooLadenToTravel",
      count: 1,
    });
  });

  test("the best rider makes the party's one Ride test of the day", () => {
    const riders = () => onTheMap({}, [riding("ada", { ranks: { ride: 5 } }), riding("bo")]);
    const use = { who: "ada", skill: "ride" } as const;
    expect(movesLeft(play(riders(), useSkill, use, [5]).campaign)).toBe(3 + 5);
    const { campaign } = play(riders(), useSkill, use, [6]);
    expect(movesLeft(play(campaign, useSkill, use, [1]).campaign)).toBe(3);
    const untrained = play(riders(), useSkill, { ...use, who: "bo" });
    expect(untrained.events.at(-1).why).toEqual({ reason: "notBestRider", who: "ada" });
    expect(movesLeft(play(untrained.campaign, useSkill, use, [5]).campaign)).toBe(3 + 5);
  });
});

describe("routes", () => {
  test("a far hex is reached night by night", () => {
    const { campaign } = go(onTheMap(), north(3), [1, 5, 4]);
    expect([journeyIn(campaign).at, campaign.day]).toEqual([north(3), 3]);
    expect(hexOf(campaign, north(1))).toMatchObject({ exits: ["north"], features: [] });
    expect(journeyIn(campaign).trail["0,-1"]).toEqual(north(2));
  });

  test("an encounter or a settlement halts the journey", () => {
    expect(go(onTheMap(), north(3), [6, 4]).events.at(-1)).toEqual({
      type: "journeyHalted",
      to: north(3),
      count: 2,
    });
    const { campaign } = go(onTheMap({ "0,-2": { features: [village()] } }), north(3), [1, 1, ...FOUNDING]);
    expect(journeyIn(campaign).at).toEqual(north(2));
  });

  test("a journey that was halted one hex short camps, and arrives the next day", () => {
    const halted = go(onTheMap(), north(1), [1]).campaign;
    expect(refusalOf(halted, travel, { to: north(2) })).toEqual({ reason: "noMovesLeft" });
    const { campaign } = play(halted, travel, { to: north(2), resume: true }, [1]);
    expect([journeyIn(campaign).at, campaign.day]).toEqual([north(2), 2]);
  });

  test("a route goes round known hazards, and never through hidden hexes", () => {
    const land = onTheMap({ "0,-1": { mist: true }, "1,-1": { sight: "hidden" } });
    expect(knownRoute(land, ORIGIN, north(2))).toEqual([{ q: -1, r: 0 }, { q: -1, r: -1 }, north(2)]);
    expect(knownDistances(land, ORIGIN).get("0,-2")).toBe(3);
    expect(refusalOf(onTheMap(), travel, { to: north(9) })).toEqual({ reason: "noKnownWay" });
  });

  test.each([
    ["has heard of", { heard: 1, until: 9 }, 3],
    ["has not heard of", { heard: 0, until: 9 }, 2],
    ["knows to be open again", { heard: 1, until: 1 }, 2],
  ])("past a blocked road that the party %s", (_how, facts, hexes) => {
    const land = onTheMap();
    land.settings = { ...land.settings, livingWorld: true };
    land.news = { road: { kind: "road", road: north(1), day: 1, ...facts } };
    expect(knownRoute(land, ORIGIN, north(2))).toHaveLength(hexes);
    expect(knownDistances(land, ORIGIN).get("0,-2")).toBe(hexes);
  });

  test("a step leaves every other chunk the same object", () => {
    const before = onTheMap({}, undefined, 20);
    const { chunks } = go(before, north(1), [1]).campaign.atlas;
    const changed = Object.entries(chunks).filter(
      ([key, chunk]) => before.atlas.chunks[key as never] !== chunk,
    );
    expect(changed.map(([key]) => key).sort()).toEqual(["0,-1", "0,0"]);
  });
});

describe("the weird", () => {
  test.each(["battle-site", "strange-weather"] as const)("%s costs 1 Stamina, down to 1", (kind) => {
    const campaign = onTheMap({ "0,-1": { features: [weird(kind)] } }, [hurt(1), aCharacter("bo")]);
    const faces = kind === "strange-weather" ? [1, 1] : [1];
    expect(staminaOf(go(campaign, north(1), faces).campaign)).toEqual([1, 2]);
  });

  test("Maze Mist lets the party out on a random side, whatever its Orientation", () => {
    const campaign = onTheMap({ "0,0": { mist: true } }, [aCharacter("ada", { ranks: { orientation: 5 } })]);
    expect(journeyIn(go(campaign, north(1), [3, 1]).campaign).at).toEqual({ q: 1, r: 0 });
  });

  test("leaving Strange Weather loses the party on 4+, unless Orientation rights it", () => {
    const campaign = onTheMap({ "0,0": { weather: true } }, [
      aCharacter("ada", { ranks: { orientation: 2 } }),
    ]);
    expect(journeyIn(go(campaign, north(1), [3, 1]).campaign).at).toEqual(north(1));
    expect(journeyIn(go(campaign, north(1), [4, 2, 1]).campaign).at).toEqual(north(1));
    expect(journeyIn(go(campaign, north(1), [4, 3, 4, 1]).campaign).at).toEqual(north(-1));
  });

  test("a cyclops's weather reaches the hexes beside it on 4+ each day, but not from a hidden lair", () => {
    const features = [lair("cyclops")];
    const { campaign } = play(onTheMap({ "0,-2": { features } }), endDay, undefined, [4]);
    expect(staminaOf(go(campaign, north(1), [1]).campaign)).toEqual([2]);
    expect(play(campaign, endDay, undefined, [3]).campaign.atlas.weather).toEqual({ "0,-1": false });
    expect(
      play(onTheMap({ "0,-2": { features, sight: "hidden" } }), endDay, undefined).campaign.atlas.weather,
    ).toEqual({});
  });
});

describe("trolls", () => {
  const haunted = (sketch = {}) => onTheMap({ "0,0": { features: [lair("troll")] } }, [hurt(1, sketch)]);

  test("their lair allows no rest, and they steal on 5+", () => {
    const campaign = haunted({ carrying: ["fur", "mace"] });
    expect(play(campaign, endDay, undefined, [4]).campaign.characters.ada?.items).toHaveLength(2);
    expect(play(campaign, endDay, undefined, [5, 2]).campaign.characters.ada).toMatchObject({
      stamina: { value: 1 },
      items: [{ slug: "fur" }],
    });
  });

  test("nor does an Apothecary help there", () => {
    const { campaign } = play(
      haunted({ ranks: { apothecary: 3 } }),
      useSkill,
      { who: "ada", skill: "apothecary" },
      [1],
    );
    expect(staminaOf(campaign)).toEqual([1]);
  });

  test("on their ground they come on 5+, +1 for each night spent, -1 for a gift", () => {
    const ground = onTheMap({ "0,0": { features: [weird("troll-ground")] } }, [
      hurt(1, { carrying: ["fur"] }),
    ]);
    const { campaign } = play(ground, endDay, undefined, [4]);
    expect(staminaOf(campaign)).toEqual([2]);
    expect(typesOf(play(campaign, endDay, undefined, [4, 1]).events)).toContain("sleepless");
    const { campaign: gifted } = play(campaign, leaveGift, undefined);
    expect(gifted.characters.ada?.items).toEqual([]);
    expect(staminaOf(play(gifted, endDay, undefined, [4]).campaign)).toEqual([3]);
  });

  test("only the faithful banish them, and for good", () => {
    expect(refusalOf(haunted(), banishTrolls, undefined)).toEqual({ reason: "nobodyFaithful" });
    const { campaign } = play(haunted({ carrying: ["shepherd"] }), banishTrolls, undefined);
    expect(staminaOf(play(campaign, endDay, undefined).campaign)).toEqual([2]);
  });
});

test("a resource fills free Slots until it runs out", () => {
  const features = [{ kind: "resource", good: "fish", left: 3 } as const];
  const party = [aCharacter("ada", { carrying: Array(6).fill("fur") }), aCharacter("bo")];
  const { campaign } = play(onTheMap({ "0,0": { features } }, party), harvest, {});
  expect(
    Object.values(campaign.characters).map(({ items }) => items.filter((i) => i.slug === "fish").length),
  ).toEqual([2, 1]);
  expect(refusalOf(campaign, harvest, { takers: ["bo"] })).toEqual({ reason: "resourceSpent" });
});
