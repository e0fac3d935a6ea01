import { range } from "es-toolkit";
import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { stockIn } from "../../../src/rules/campaign/encounter.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { hexAt } from "../../../src/rules/campaign/map/atlas.ts";
import { ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { foesOf, lineUp } from "../../../src/rules/campaign/map/place.ts";
import { matchAgainst } from "../../../src/rules/combat/odds/matches.ts";
import { startOdds } from "../../../src/rules/combat/odds/odds.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { debtOf } from "../../../src/rules/debt/ledger.ts";
import { itemFor } from "../../../src/rules/items/stock.ts";
import { knowledgeOf, setKnown, setPlaceRumor } from "../../../src/rules/places/knowledge.ts";
import { leadsNextDoor, scout } from "../../../src/rules/places/scouting.ts";
import {
  editFoes,
  giveHoard,
  setPlace,
  stockFoe,
  stockItem,
  stockPage,
  stockScene,
  unstock,
} from "../../../src/rules/places/stocking.ts";
import { gateCard } from "../../../src/rules/secrets/cards.ts";
import { approachPlace } from "../../../src/rules/world/encounters/places.ts";
import { play, refusalOf } from "../playing.ts";
import { answer, answersIn, go, hexOf, north, onTheMap, typesOf } from "../world/journeying.ts";
import { after, applied, at, aTower, ended, FOOTMAN, known, LEDGER, placeIn, PLAYER } from "./tower.ts";

const rowsOf = (campaign) =>
  foesOf(campaign, placeIn(campaign).foes).map(({ foe, count, boss }) => [foe.name, count, boss]);

const enter = (campaign) => go(campaign, at, [1]).campaign;

const fight = (campaign) => answer(campaign, { answer: "fight" }, seededDice(1)).campaign;

const purse = (campaign) => {
  const { ada } = campaign.characters;
  return [
    debtOf(campaign, ada),
    ada.gems,
    ada.items.filter(({ name }) => name === "The stolen ledger").length,
  ];
};

describe("stocking", () => {
  test("like foes share a row, and the boss comes first", () => {
    expect(rowsOf(aTower())).toEqual([
      ["Red Hesper", 1, true],
      ["Footman", 2, false],
    ]);
  });

  test("a boss made of a row of several is one of them, and the only boss", () => {
    const tower = aTower();
    const changed = after(tower, [editFoes, { row: placeIn(tower).foes[1].id, boss: true, name: "Grim" }]);
    expect(rowsOf(changed)).toEqual([
      ["Grim", 1, true],
      ["Red Hesper", 1, false],
      ["Footman", 1, false],
    ]);
  });

  test("an edit to an enemy in the sidebar counts, and its copy serves once it is deleted", () => {
    const tower = aTower();
    const edited = { ...tower, foes: { [FOOTMAN.id]: { ...FOOTMAN, name: "Pikeman" } } };
    expect([edited, tower].map((campaign) => rowsOf(campaign)[1][0])).toEqual(["Pikeman", "Footman"]);
  });

  test("a hex with everything taken off it is no place", () => {
    const link = { uuid: "Scene.yard", name: "Yard" };
    expect(
      placeIn(after(onTheMap(), [stockScene, { link }], [unstock, { thing: link.uuid }])),
    ).toBeUndefined();
  });

  test("refuses a vocation, too many foes, and what is already gone", () => {
    const tower = aTower();
    const row = placeIn(tower).foes[1].id;
    expect(refusalOf(tower, stockItem, { at, item: itemFor(tower, "warrior") })).toEqual({
      reason: "notPlaceTreasure",
    });
    expect(refusalOf(tower, editFoes, { at, row, more: 97 })).toBeUndefined();
    expect(refusalOf(tower, editFoes, { at, row, more: 98 })).toEqual({ reason: "placeFull", limit: 100 });
    expect(refusalOf(tower, unstock, { at, thing: "nothing" })).toEqual({ reason: "stockGone" });
  });

  test("a place takes its 100th item, and no more", () => {
    const full = after(onTheMap(), ...range(100).map(() => [stockItem, { item: LEDGER }]));
    expect(placeIn(full).hoard.items).toHaveLength(100);
    expect(refusalOf(full, stockItem, { at, item: LEDGER })).toEqual({ reason: "hoardFull", limit: 100 });
  });

  test("a place takes its 50th page, and then only one that it has", () => {
    const page = (number) => ({ at, link: { uuid: `JournalEntry.${number}`, name: "A page" } });
    const full = after(onTheMap(), ...range(50).map((number) => [stockPage, page(number)]));
    expect(placeIn(full).pages).toHaveLength(50);
    expect(refusalOf(full, stockPage, page(50))).toEqual({ reason: "pagesFull", limit: 50 });
    expect(placeIn(after(full, [stockPage, page(0)])).pages).toHaveLength(50);
  });

  test("the odds fall as foes are added", () => {
    const winAgainst = (campaign) =>
      startOdds(matchAgainst(campaign, { foes: lineUp(foesOf(campaign, placeIn(campaign).foes)) }), 1).run(
        200,
      ).win;
    const one = after(onTheMap(), [stockFoe, { foe: { ...FOOTMAN, stamina: { value: 1, max: 1 } } }]);
    const many = after(one, [editFoes, { row: placeIn(one).foes[0].id, more: 9 }]);
    expect(winAgainst(one)).toBeGreaterThan(winAgainst(many) + 0.2);
  });
});

describe("a fight there", () => {
  test("bars the way, and can be hidden from, turned back from, or sought again", () => {
    const met = enter(aTower({ hide: 3 }));
    expect(answersIn(met)).toEqual(["hide", "turnBack", "fight"]);
    expect(journeyIn(answer(met, { answer: "turnBack" }, [1]).campaign).at).toEqual(ORIGIN);
    const hidden = answer(met, { answer: "hide" }, [1]).campaign;
    expect(answersIn(play(hidden, approachPlace, undefined).campaign)).toEqual(["fight", "leave"]);
    expect(answersIn(play(hidden, endDay, undefined, [4]).campaign)).toEqual([]);
    expect(answersIn(play(hidden, endDay, undefined, [3]).campaign)).toContain("turnBack");
  });

  test("is against exactly its foes, on its scene", () => {
    const link = { uuid: "Scene.yard", name: "Yard" };
    const fighting = fight(enter(after(aTower(), [stockScene, { link }])));
    expect(Object.values(fighting.foes).map(({ name }) => name)).toEqual([
      "Red Hesper",
      "Footman",
      "Footman",
    ]);
    expect(stockIn(fighting, fightIn(fighting)).scene).toEqual(link);
  });

  test("won, gives what was put there and nothing else, once, and tells of the captives", () => {
    const rolled = ended(fight(enter(aTower())), "players", () => true, 6);
    expect(refusalOf(rolled, giveHoard, { at })).toEqual({ reason: "placeInFight" });
    const { campaign, events } = applied(rolled);
    expect(purse(campaign)).toEqual([100 - 46, 1, 1]);
    expect(events).toContainEqual({ type: "placeBeaten", at, place: "Hesper's Tower" });
    const { id: item } = campaign.characters.ada.items.find(({ name }) => name === "Red Hesper");
    const row = placeIn(campaign).foes[0].id;
    expect(events).toContainEqual({
      type: "placeFoeCaptured",
      at,
      row,
      name: "Red Hesper",
      who: "ada",
      item,
    });
    expect(refusalOf(campaign, giveHoard, { at })).toEqual({ reason: "hoardEmpty" });
    expect(refusalOf(campaign, approachPlace, undefined)).toEqual({ reason: "nobodyHoldsPlace" });
  });

  test("lost, leaves the survivors and the treasure", () => {
    const rolled = ended(fight(enter(aTower())), "enemies", ({ name }) => name === "Red Hesper", 1);
    const { campaign, events } = applied(rolled);
    expect(typesOf(events)).not.toContain("placeBeaten");
    expect(rowsOf(campaign)).toEqual([["Footman", 2, false]]);
    expect(placeIn(campaign).hoard).toMatchObject({ coins: 46, gems: 1, items: [{}] });
  });

  test("is called off when the GM marks the place as beaten, who can then give its treasure", () => {
    const beaten = after(enter(aTower()), [setPlace, { beaten: true }]);
    expect(answersIn(beaten)).toEqual([]);
    expect(purse(after(beaten, [giveHoard]))).toEqual([54, 1, 1]);
  });
});

describe("what players know", () => {
  const STOCKED = /Hesper|Footman|stolen|Floor by floor|coward|Smoke/g;
  const wordsKnown = (campaign) => [...new Set(JSON.stringify(known(campaign)).match(STOCKED))].sort();

  test.each([
    ["nothing", []],
    ["rumor", ["Smoke"]],
    ["terrain", []],
    ["all", ["Footman", "Hesper"]],
  ])("%s", (level, words) => {
    const campaign = after(
      aTower(),
      [setPlaceRumor, { text: "Smoke rises." }],
      [setKnown, { known: level, text: "" }],
    );
    expect(knowledgeOf(campaign, at)).toBe(level);
    expect(wordsKnown(campaign)).toEqual(words);
  });

  test("an explored hex with hidden treasure is the same as one with none", () => {
    const plain = onTheMap();
    expect(hexOf(known(after(plain, [setPlace, { coins: 500 }])), at)).toEqual(hexOf(known(plain), at));
  });

  test("the card for arriving does not tell of pages or treasure", () => {
    const before = aTower();
    const { campaign, events } = go(before, at, [1]);
    const card = gateCard({ events, subject: "", faces: [1], before, after: campaign }, [PLAYER]);
    expect(typesOf(events)).toContain("placeReached");
    expect(typesOf(card.events)).toEqual(["hexEntered", "hexFilled", "encounterOpen"]);
  });
});

describe("scouting", () => {
  test("takes the better of Hide and Track, and a pass shows who is there", () => {
    const { campaign, events } = play(aTower({ hide: 1, track: 3 }), scout, { at }, [3]);
    expect(events[0]).toMatchObject({ type: "tested", skill: "track", passed: true });
    expect(events[1].foes).toEqual([
      { name: "Red Hesper", count: 1 },
      { name: "Footman", count: 2 },
    ]);
    expect(hexOf(known(campaign), at).name).toBe("Hesper's Tower");
    expect(journeyIn(campaign)).toMatchObject({ at: ORIGIN, encounters: [] });
  });

  test("shows nothing on a failure, and can be tried again the next day", () => {
    const { campaign } = play(aTower({ hide: 2 }), scout, { at }, [3]);
    expect(hexAt(known(campaign).atlas, at)).toBeUndefined();
    expect(refusalOf(campaign, scout, { at })).toEqual({ reason: "scoutedToday" });
    expect(
      refusalOf(
        produce(campaign, (draft) => void (draft.day += 1)),
        scout,
        { at },
        [1],
      ),
    ).toBeUndefined();
  });

  test("is suggested where players have heard a rumor, and not where one is hidden", () => {
    const written = after(aTower(), [setPlaceRumor, { text: "Smoke rises." }]);
    const heard = after(written, [setKnown, { known: "rumor", text: "" }]);
    expect([written, heard].map(leadsNextDoor)).toEqual([[], [at]]);
  });

  test("needs an unexplored hex next door, and someone with a chance", () => {
    expect(refusalOf(aTower({ hide: 2 }), scout, { at: north(2) })).toEqual({ reason: "notNextDoor" });
    expect(refusalOf(aTower({ hide: 2 }), scout, { at: north(-1) })).toEqual({ reason: "alreadyExplored" });
    expect(refusalOf(aTower(), scout, { at })).toEqual({ reason: "noScout" });
  });
});
