import { expect, test } from "vitest";
import { dismount, move, strike } from "../../../src/rules/combat/live/actions.ts";
import { breakShield } from "../../../src/rules/combat/live/choices.ts";
import { optionsOf } from "../../../src/rules/combat/view/options.ts";
import { strikeChance } from "../../../src/rules/index.ts";
import { aDuel, aFight, AT_ANN, AT_BO, type Sketch } from "./fighting.ts";

const RIDER: Sketch = { has: ["mace"], mounted: true, field: "far" };

const behind = (weapon: string): Sketch => ({ has: [weapon], field: "middle" });

test("a charge reaches any field at +1, or +2 with a Curved Sword; missiles do not charge", () => {
  const hit = (weapon: string, more: object) =>
    strikeChance({ weapon, from: "far", into: "far", ...more })?.hit;
  const charging = { mounted: true, charging: true };
  expect(["mace", "curved-sword", "longbow"].map((weapon) => hit(weapon, charging))).toEqual([
    5 / 6,
    1,
    undefined,
  ]);
  expect(hit("curved-sword", { mounted: true, from: "short", into: "short" })).toBe(5 / 6);
  const table = aDuel(RIDER, { field: "far" }).play(strike, AT_BO, [2]);
  expect([table.stamina("bo"), table.of("ann")]).toMatchObject([2, { across: true, field: "far" }]);
});

test("every standing Long weapon strikes first and for free, a pike by the field charged", () => {
  const enemies = {
    bo: {},
    pike: behind("pike"),
    spear: behind("spear"),
    low: { ...behind("spear"), knockedDown: true },
  };
  const table = aFight({ ann: RIDER }, enemies).play(strike, AT_BO, [4, 3, 2]);
  expect(table.events.filter(({ type }) => type === "struck")).toMatchObject([
    { who: "pike", how: "free", needs: 5, hit: false },
    { who: "spear", how: "free", hit: true },
    { who: "ann", how: "charge", hit: true },
  ]);
  expect(table.of("spear").acted).toBe(0);
  expect(aDuel(RIDER, behind("pike")).play(strike, AT_BO, [3, 1]).stamina("ann")).toBe(2);
});

test("a halberd's 5 ends the charge, and leaves the rider down in their own Short", () => {
  const table = aFight({ ann: RIDER }, { bo: behind("halberd"), cy: behind("spear") }).play(
    strike,
    AT_BO,
    [5],
  );
  expect(table.of("ann")).toMatchObject({ mounted: false, knockedDown: true, across: false, field: "short" });
  expect([table.stamina("bo"), table.fight.charge]).toEqual([3, null]);
});

test("a shield choice interrupts a charge, which then goes on", () => {
  const table = aDuel({ ...RIDER, has: ["mace", "shield"] }, behind("halberd")).play(strike, AT_BO, [5, 1]);
  expect(table.types.at(-1)).toBe("blowWaits");
  table.play(breakShield, { who: "ann" }, [2]);
  expect([table.of("ann").mounted, table.stamina("bo")]).toEqual([true, 2]);
});

test("a rider is held in the enemy's Short while a foe stands in it", () => {
  const among = (stamina: number) =>
    aFight(
      { ann: { ...RIDER, across: true, field: "short" } },
      { bo: { stamina }, cy: { field: "far" }, di: { field: "far" } },
    ).call("ann");
  const held = { reason: "heldInShort", who: "ann" };
  expect(among(1).refusal(move, { who: "ann", field: "far" })).toEqual(held);
  expect(among(1).refusal(dismount, { who: "ann" })).toEqual(held);
  expect(among(1).refusal(strike, { who: "ann", target: "cy", how: "charge" })).toEqual(held);
  expect(among(1).play(strike, AT_BO, [3]).events[0]).toMatchObject({ how: "strike", bonus: 0 });
  expect(among(0).play(move, { who: "ann", field: "far" }).of("ann")).toMatchObject({
    across: false,
    field: "far",
  });
});

test("foes in a rider's field use any weapon; the rest treat the rider as in Short", () => {
  const enemies = {
    bo: behind("longbow"),
    sword: { has: ["mace"] },
    far: { has: ["mace"], field: "far" },
  } as const;
  const table = aFight({ ann: { ...RIDER, across: true, field: "middle" } }, enemies);
  const canStrike = (who: string) => optionsOf(table.campaign, who).strikes.length > 0;
  expect(["bo", "sword", "far"].map(canStrike)).toEqual([true, true, false]);
  expect(optionsOf(table.campaign, "ann").strikes.map(({ how }) => how)).toEqual([
    "strike",
    "charge",
    "charge",
  ]);
});

test("a knock-back drives a rider home, and dismounting is an action", () => {
  const table = aFight({ ann: { ...RIDER, across: true } }, { bo: { has: ["sling"], field: "far" } }).call(
    "bo",
  );
  expect(table.play(strike, AT_ANN, [6]).of("ann")).toMatchObject({
    across: false,
    field: "short",
    mounted: true,
  });
  expect(table.play(dismount, { who: "ann" }).of("ann")).toMatchObject({ mounted: false, acted: 1 });
});
