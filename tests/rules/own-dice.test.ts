import { expect, test } from "vitest";
import { Cup } from "../../src/commands/own-dice/cup.ts";
import { plainContent } from "../../src/platform/plain-content.ts";
import { strike } from "../../src/rules/combat/live/actions.ts";
import { scriptedDice } from "../../src/rules/core/dice.ts";
import * as own from "../../src/rules/replay/own-dice.ts";
import { playRecorded } from "../../src/rules/replay/replay.ts";
import { aDuel, AT_BO } from "./combat/fighting.ts";

/** Ann strikes at Bo, who is in heavy armor and so saves on 4. */
function strikeWith(kept, random) {
  const { campaign } = aDuel({ has: ["curved-sword"] }, { has: ["heavy-armor"] });
  const dice = own.keptDice(kept, scriptedDice(random));
  const { events } = playRecorded(campaign, strike, AT_BO, { dice, overruled: false, newId: () => "new" });
  const ask = (who) =>
    own.firstToAsk(
      own.ownRollsIn(events).filter((roll) => roll.who === who),
      dice.fresh,
    );
  return { events, ask };
}

test("a save is asked for after the strike that called for it, and that strike stands", () => {
  const wanted = strikeWith([], [5, 1]).ask("bo");
  expect(wanted).toMatchObject({ kind: "saveRolled", count: 1, before: [{ face: 5 }] });
  const again = strikeWith([...wanted.before, { roll: wanted.roll, face: 4 }], []);
  expect(again.events.slice(0, 2)).toMatchObject([
    { type: "struck", die: 5, hit: true },
    { type: "saveRolled", die: 4, saved: true },
  ]);
  expect(again.ask("bo")).toBeUndefined();
});

test("the random dice after an asked one are not kept, and a miss asks for no save", () => {
  const wanted = strikeWith([], [5, 1]).ask("ann");
  expect(wanted).toMatchObject({ kind: "struck", before: [] });
  expect(strikeWith([{ roll: wanted.roll, face: 1 }], []).ask("bo")).toBeUndefined();
});

test("nobody is asked when the autopilot plays both sides", () => {
  const { events } = strikeWith([], [5, 1]);
  expect(own.ownRollsIn([{ type: "autopilotRan", party: false }, ...events])).toHaveLength(2);
  expect(own.ownRollsIn([{ type: "autopilotRan", party: true }, ...events])).toEqual([]);
});

test("only the roll that was entered by hand is marked", () => {
  const { events, ask } = strikeWith([], [5, 1]);
  const marked = own.markedByHand(events, [ask("bo").roll]);
  expect(marked.filter(own.isByHand).map(({ type }) => type)).toEqual(["saveRolled"]);
  expect(own.rollsByHand(marked)).toEqual([ask("bo").roll]);
});

test("a dozen awaited dice at most are thrown, no bookkeeping, and none twice", () => {
  const { events, ask } = strikeWith([], [5, 1]);
  const heads = { type: "headsCounted", band: "bandits", rolled: { faces: [3, 3], total: 6 } };
  expect(own.awaitedDice([heads, ...events])).toEqual([5, 1]);
  expect(own.awaitedDice(Array(7).fill(events).flat())).toHaveLength(12);
  expect(own.awaitedDice(events, [ask("bo").roll])).toEqual([1]);
  expect(own.awaitedDice(events, [])).toEqual([]);
});

function aCup() {
  const dice = scriptedDice([1, 2, 3, 4]);
  const saved = { spares: [] };
  const cup = new Cup(
    async ({ count }) => ({ faces: Array.from({ length: count }, dice.d6), byHand: true }),
    (spares) => (saved.spares = structuredClone(spares)),
  );
  const take = async (request, more = {}) =>
    (await cup.take({ request, roll: "ann#1", who: "ann", kind: "struck", count: 1, ...more })).faces;
  return { cup, take, saved };
}

test("the die of a refused command is used for that character's next roll of its kind, once", async () => {
  const { cup, take } = aCup();
  expect(await take("refused")).toEqual([1]);
  cup.settle("refused", []);
  expect(await take("test", { kind: "tested" })).toEqual([2]);
  expect(await take("other", { who: "bo" })).toEqual([3]);
  expect(await take("next")).toEqual([1]);
  cup.settle("next", ["ann#1"]);
  expect(await take("last")).toEqual([4]);
});

test("a spare die outlasts a reload, until it is used", async () => {
  const [before, after] = [aCup(), aCup()];
  await before.take("used");
  await before.take("refused");
  before.cup.settle("used", ["ann#1"]);
  before.cup.settle("refused", []);
  after.cup.restore(before.saved.spares);
  after.saved.spares = before.saved.spares;
  expect([await after.take("next"), after.saved.spares, await after.take("last")]).toEqual([[2], [], [1]]);
});

test("a request that is asked again keeps its die, and two requests never share one", async () => {
  const { cup, take } = aCup();
  expect([await take("first"), await take("second"), await take("first")]).toEqual([[1], [2], [1]]);
  cup.settle("second", []);
  expect(await take("third", { count: 2 })).toEqual([2, 3]);
});

test("what a user typed is neither markup, a roll nor a link in a card's content", () => {
  expect(plainContent(["<b>[[1d6]]", "@UUID[x]"])).toBe(
    "<div>&lt;b&gt;<span>[</span><span>[</span>1d6]]</div><div>@UUID<span>[</span>x]</div>",
  );
});
