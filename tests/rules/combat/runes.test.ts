import { expect, test } from "vitest";
import { castRune } from "../../../src/rules/combat/live/runes.ts";
import { optionsOf } from "../../../src/rules/combat/view/options.ts";
import { aFight } from "./fighting.ts";

function holding(rune: string, fight = {}) {
  const enemies = {
    bo: { has: ["heavy-armor"], max: 6 },
    cy: { max: 6 },
    di: { field: "far", mounted: true },
  } as const;
  return aFight({ ann: { has: [rune] }, al: { stamina: 0 }, ed: {} }, enemies, fight).call("ann");
}

const cast = (rune: string, more = {}) => ({ who: "ann", item: `ann-${rune}`, ...more });

test("Fireball rolls once for a whole field, allows no save, and uses the rubbing and the action", () => {
  const table = holding("fireball");
  expect(optionsOf(table.campaign, "ann").runes.map(({ field }) => field)).toEqual(["short", "far"]);
  expect(table.refusal(castRune, cast("fireball", { field: "middle" }))).toEqual({
    reason: "runeNeedsField",
  });
  table.play(castRune, cast("fireball", { field: "short" }), [4]);
  expect(["bo", "cy", "di"].map((who) => table.stamina(who))).toEqual([2, 2, 3]);
  expect([table.carried("ann"), table.of("ann").acted]).toEqual([[], 1]);
});

test("a field with only a hidden foe is refused as an empty one is, unless that foe is named", () => {
  const table = aFight(
    { ann: { has: ["fireball"] } },
    { bo: {}, di: { field: "far", max: 6, hidden: true } },
  ).call("ann");
  for (const field of ["middle", "far"])
    expect(table.refusal(castRune, cast("fireball", { field }))).toEqual({ reason: "runeNeedsField" });
  expect(table.play(castRune, cast("fireball", { target: "di" }), [4]).stamina("di")).toBe(2);
});

test("Earthquake knocks down every opponent, and Tidal Wave knocks one field back", () => {
  const quake = holding("earthquake").play(castRune, cast("earthquake"));
  expect(["bo", "di", "ed"].map((who) => quake.of(who).knockedDown)).toEqual([true, true, false]);
  expect(quake.of("di").mounted).toBe(false);
  const wave = holding("tidal-wave").play(castRune, cast("tidal-wave", { target: "bo" }));
  expect(["bo", "cy", "di"].map((who) => wave.of(who).field)).toEqual(["middle", "middle", "far"]);
});

test("Heal raises the downed; from memory it costs 1 Stamina, but never the last", () => {
  const table = holding("heal");
  Object.assign(table.creature("ann").items[0] ?? {}, { memorised: true });
  expect(table.refusal(castRune, cast("heal", { target: "ed" }))?.reason).toBe("unhurt");
  const heal = cast("heal", { target: "al" });
  table.play(castRune, heal).call("ann").play(castRune, heal).call("ann");
  expect([table.stamina("al"), table.stamina("ann"), table.carried("ann")]).toEqual([2, 1, ["heal"]]);
  expect(table.refusal(castRune, heal)?.reason).toBe("tooWearyToCast");
});

test("before the fight starts, healing is free and harm must wait", () => {
  expect(
    holding("heal", { round: 0 })
      .play(castRune, cast("heal", { target: "al" }))
      .stamina("al"),
  ).toBe(1);
  expect(holding("earthquake", { round: 0 }).refusal(castRune, cast("earthquake"))?.reason).toBe(
    "fightNotStarted",
  );
});
