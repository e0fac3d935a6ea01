import { describe, expect, test } from "vitest";
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { newEncounter } from "../../../src/rules/campaign/encounter.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { knownRoute } from "../../../src/rules/campaign/map/route.ts";
import { movesLeft } from "../../../src/rules/character/pace.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { restUntilWhole } from "../../../src/rules/day/rest.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { answerEncounter } from "../../../src/rules/world/encounters/answers.ts";
import { placeParty } from "../../../src/rules/world/travel/placing.ts";
import { play, refusalOf } from "../playing.ts";
import {
  answer,
  answersIn,
  firstId,
  FOUNDING,
  go,
  lair,
  north,
  onTheMap,
  riding,
  typesOf,
  village,
  weird,
} from "./journeying.ts";

const sly = () => riding("ada", { ranks: { hide: 2, rhetoric: 3 }, carrying: ["fur"] });

const beside = (...features) => onTheMap({ "0,-1": { features } }, [sly()]);

/** The first die is Hex Fill's, and brings no travelers. */
const enter = (dweller, reaction: number) => go(beside(lair(dweller)), north(1), [1, reaction]).campaign;

const refusalTo = (campaign, choice) =>
  refusalOf(campaign, answerEncounter, { id: firstId(campaign), answer: choice });

describe("entering a held lair's hex", () => {
  test.each([
    ["bandit", 4, ["fight", "leave"]],
    ["bandit", 3, ["hide", "talk", "offer", "turnBack", "fight"]],
    ["vampire", 2, ["hide", "talk", "turnBack", "fight"]],
    ["serpent", 3, ["hide", "offer", "turnBack", "fight"]],
  ])("a %s's reaction of %i leaves %j", (dweller, reaction, answers) => {
    expect(answersIn(enter(dweller, reaction))).toEqual(answers);
  });

  test("rolls no reaction in a settlement, for trolls, or once it is cleared", () => {
    const inTown = go(beside(village(), lair("vampire")), north(1), [1, ...FOUNDING]).campaign;
    expect(answersIn(inTown)).toEqual(["fight", "leave"]);
    expect(typesOf(play(inTown, endDay, undefined).events)).not.toContain("reactionRolled");
    for (const quiet of [lair("troll"), { ...lair("bandit"), state: "cleared" }])
      expect(answersIn(go(beside(quiet), north(1), [1]).campaign)).toEqual([]);
  });

  test("is avoided by a route that has another way", () => {
    expect(knownRoute(beside(lair("serpent")), ORIGIN, north(2))).toHaveLength(3);
    expect(knownRoute(beside(lair("troll")), ORIGIN, north(2))).toHaveLength(2);
  });
});

describe("a hostile lair", () => {
  test("keeps the party from going on or sleeping", () => {
    const barred = { reason: "wayBarred", band: "lair" };
    expect(refusalOf(enter("bandit", 1), travel, { to: north(2) })).toEqual(barred);
    expect(refusalOf(enter("bandit", 1), endDay, undefined)).toEqual(barred);
    expect(fightIn(answer(enter("bandit", 1), { answer: "fight" }, seededDice(1)).campaign)).not.toBeNull();
  });

  test.each([
    ["hide", 2, []],
    ["hide", 3, ["turnBack", "fight"]],
    ["talk", 3, []],
    ["talk", 4, ["turnBack", "fight"]],
  ] as const)("gives one test: to %s on a %i leaves %j", (choice, die, answers) => {
    expect(answersIn(answer(enter("bandit", 1), { answer: choice }, [die]).campaign)).toEqual(answers);
  });

  test("of a serpent hears no words, but an offering adds 1", () => {
    expect(refusalTo(enter("serpent", 3), "talk")).toEqual({ reason: "choiceClosed" });
    const { campaign } = answer(enter("serpent", 3), { answer: "offer" });
    expect([answersIn(campaign), campaign.characters.ada.items.length]).toEqual([["fight", "leave"], 1]);
  });

  test("can be turned back from, at the cost of the day's moves", () => {
    const met = enter("serpent", 1);
    expect(movesLeft(met)).toBe(2);
    const { campaign } = answer(met, { answer: "turnBack" }, [1]);
    expect(journeyIn(campaign)).toMatchObject({ at: ORIGIN, encounters: [], ridden: 0 });
    expect([movesLeft(campaign), movesLeft(play(campaign, endDay, undefined).campaign)]).toEqual([0, 3]);
  });

  test("cannot be turned back from to slip a toll", () => {
    const campaign = structuredClone(enter("serpent", 1));
    journeyIn(campaign).encounters.push(newEncounter("met", "charlatans", { toll: 9 }));
    expect(answersIn(campaign)).not.toContain("turnBack");
    expect(refusalTo(campaign, "turnBack")).toEqual({ reason: "wayBarred", band: "charlatans" });
  });
});

describe("each night beside a lair", () => {
  test("rolls its reaction again, which ends a long rest", () => {
    const campaign = structuredClone(enter("serpent", 6));
    campaign.characters.ada.stamina = { value: 1, max: 9 };
    const rested = play(campaign, restUntilWhole, undefined, [4, 5, 2]).campaign;
    expect([rested.day, answersIn(rested)]).toEqual([4, ["hide", "turnBack", "fight"]]);
  });

  test("leaves a way out for a party that never walked in", () => {
    const placed = play(beside(lair("serpent")), placeParty, { at: north(1) }).campaign;
    const found = play(placed, endDay, undefined, [1]).campaign;
    expect(journeyIn(answer(found, { answer: "turnBack" }, [1]).campaign).at).not.toEqual(north(1));
  });
});

test.each([
  [[4], 2],
  [[5, 4], 2],
  [[5, 5, 1], 1],
])("entering Troll Ground brings trolls on 5+, who steal on 5+: %j leaves %i things", (faces, left) => {
  const { campaign } = go(beside(weird("troll-ground")), north(1), [1, ...faces]);
  expect(campaign.characters.ada.items).toHaveLength(left);
});
