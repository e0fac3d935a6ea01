import { expect, test } from "vitest";
import { listedPrices, simulateFight, skillChance, strikeChance } from "../../src/rules/index.ts";

const rolls = { lumber: [33, 24], glass: [11, 11], fish: [11, 11], grain: [11, 11], oil: [11, 11] };

test("ids may be typed as names, in any letter case", () => {
  expect(skillChance({ rank: 0, equipped: true, skill: " Read Runes" })).toBe(0);
  // A Curved Sword hits on 3+, and Heavy Armor fails on 1 to 3.
  expect(
    strikeChance({ weapon: "CURVED SWORD", from: "Short", into: "short ", armor: "Heavy Armor" }),
  ).toEqual({ hit: 4 / 6, wound: (4 * 3) / 36 });
  for (const weapon of ["LongBow", "long bow", "LONG_BOW"])
    expect(strikeChance({ weapon, from: "far", into: "far", armor: "No Armor" })?.wound).toBe(4 / 6);
  // 46 and 16 are halved to 23 and 8, go up a tenth to 26 and 9, and down a tenth to 24 and 9.
  const place = { terrain: "Mountain", size: "VILLAGE", occupations: [" Trapper"] };
  expect(listedPrices({ ...place, rolls: { ...rolls, Fur: [16, 46] } }).fur).toEqual({ buy: 24, sell: 9 });
});

test.each([
  [() => skillChance({}), "skillChance: bad rank. It is required."],
  [() => skillChance({ rank: 1, equiped: true }), 'bad equiped. There is no argument called "equiped".'],
  [() => listedPrices({ terrain: "lake", size: "town", rolls }), "bad rolls.fur. It is required."],
  [() => listedPrices({ terrain: "sea", size: "town", rolls }), /bad terrain.*"meadow".*"sea"/],
  [() => listedPrices({ terrain: "lake", size: "town", rolls: { ...rolls, OIL: [11, 12] } }), "named twice"],
  [() => simulateFight({ players: [{ stamina: 3 }], enemies: [{ foe: "orc" }] }), /bad enemies.0.foe/],
])("a bad argument is named (%#)", (call, message) => {
  expect(call).toThrow(message);
});
