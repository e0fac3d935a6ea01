import { expect, test } from "vitest";
import { setRank } from "../../../src/rules/character/points.ts";
import { helpOneself } from "../../../src/rules/character/purchase.ts";
import { withVerdicts } from "../../../src/rules/character/turned-verdicts.ts";
import { useSkill } from "../../../src/rules/character/use-skill.ts";
import { strike } from "../../../src/rules/combat/live/actions.ts";
import { withRerolls } from "../../../src/rules/house-rules/reroll.ts";
import { STOCK } from "../../../src/rules/items/stock.ts";
import { aDuel, AT_BO } from "../combat/fighting.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { debts, slugsOf } from "./scenes.ts";

const ada = (ranks = {}) => aCampaign([aCharacter("ada", { ranks })]);
const PICKPOCKET = { who: "ada", skill: "pickpocket" };
const testsIn = ({ events }) => events.filter(({ type }) => type === "tested");

test("a failed Pickpocket that the GM lets pass brings its coins, and needs no Law", () => {
  const ruled = withVerdicts(useSkill, [{ nth: 0, passed: true }]);
  const outcome = play(ada({ pickpocket: 2 }), ruled, PICKPOCKET, [6, 3, 4]);
  expect(testsIn(outcome)).toMatchObject([{ die: 6, passed: true, turned: true }]);
  expect(debts(outcome)).toEqual([-7]);
});

test("the GM's word falls on the one test that it names", () => {
  const ruled = withVerdicts(useSkill, [{ nth: 1, passed: true }]);
  const outcome = play(ada({ pickpocket: 2 }), ruled, PICKPOCKET, [6]);
  expect(testsIn(outcome).map(({ skill, passed, turned }) => [skill, passed, turned])).toEqual([
    ["pickpocket", false, undefined],
    ["law", true, true],
  ]);
});

test("a failure by the GM's ruling cannot be re-rolled", () => {
  const campaign = ada({ rhetoric: 2 });
  campaign.settings.rerollForDebt = true;
  const offers = (turned, die) =>
    play(campaign, withRerolls(withVerdicts(useSkill, turned)), { who: "ada", skill: "rhetoric" }, [
      die,
    ]).events.filter(({ type }) => type === "rerollOffered").length;
  expect([offers([], 4), offers([{ nth: 0, passed: false }], 1)]).toEqual([1, 0]);
});

test("a player moves points only while some are unspent, and every move is told", () => {
  const lower = { who: "ada", skill: "law", rank: 3 };
  expect(play(ada({ law: 4 }), setRank, lower).events).toEqual([
    { type: "rankSet", who: "ada", skill: "law", from: 4, to: 3, count: 2 },
  ]);
  expect(refusalOf(ada({ law: 5 }), setRank, lower)).toEqual({ reason: "ranksSettled", who: "ada" });
  const { campaign } = play(ada({ law: 5 }), setRank, { ...lower, byGM: true });
  expect(campaign.characters.ada.skills.law.rank).toBe(3);
});

test.each([
  ["heavy-armor", 100],
  ["crossbow", 75],
  ["horse", 100],
  ["abacus", 0],
])("a player who helps themselves to %s owes %i", (slug, debt) => {
  const outcome = play(ada(), helpOneself, { who: "ada", spec: STOCK.get(slug) });
  expect([slugsOf(outcome), debts(outcome)]).toEqual([[slug], [debt]]);
});

test.each(["fur", "fireball", "serpent-blood", "flying-mount"])("only the GM hands out %s", (slug) => {
  expect(refusalOf(ada(), helpOneself, { who: "ada", spec: STOCK.get(slug) })).toEqual({
    reason: "gmsToGive",
  });
});

test.each([
  ["a miss into a hit, which armor may still stop", [{ nth: 0, passed: true }], [1, 1], 2],
  ["a hit into a miss, with no save to roll", [{ nth: 0, passed: false }], [6], 3],
  ["a save into a wound", [{ nth: 1, passed: false }], [3, 6], 2],
  ["a wound into a save", [{ nth: 1, passed: true }], [3, 1], 3],
])("the GM turns %s", (_what, turned, faces, left) => {
  const duel = aDuel({ has: ["curved-sword"] }, { has: ["light-armor"] });
  expect(duel.play(withVerdicts(strike, turned), AT_BO, faces).stamina("bo")).toBe(left);
});
