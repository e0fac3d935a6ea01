import { sum } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { partyIn } from "../../../src/rules/campaign/campaign.ts";
import { joinParty, leaveParty } from "../../../src/rules/character/membership.ts";
import { addEntry, correctEntry, splitEntry, strikeEntry } from "../../../src/rules/debt/entries.ts";
import { findTreasure } from "../../../src/rules/debt/gems.ts";
import { balanceOf } from "../../../src/rules/debt/ledger.ts";
import { settleSharing } from "../../../src/rules/debt/sharing.ts";
import { progressOf, statementOf } from "../../../src/rules/debt/statement.ts";
import { sellGems } from "../../../src/rules/trade/jeweler.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { debts, withSettings } from "./scenes.ts";

const trio = () => aCampaign([100, 500, 300].map((debt, place) => aCharacter("abc"[place], { debt })));
const share = (campaign, sharedDebt) =>
  play(withSettings(campaign, { sharedDebt }), settleSharing, undefined);

test("a line can be corrected or struck out", () => {
  const line = { who: "a", line: "start" };
  expect(debts(play(trio(), correctEntry, { ...line, amount: 70, note: "" }))[0]).toBe(70);
  const struck = play(trio(), strikeEntry, line);
  expect(debts(struck)[0]).toBe(0);
  expect(refusalOf(struck.campaign, strikeEntry, line).reason).toBe("lineGone");
  expect(refusalOf(trio(), addEntry, { who: "a", amount: 0, note: "" }).reason).toBe("noAmount");
});

test("odd coins and gems go from the highest debt down", () => {
  expect(debts(play(trio(), splitEntry, { amount: 11, note: "" }))).toEqual([103, 504, 304]);
  // Tier V: d666 = 124 coins, then 4 gems.
  const found = play(trio(), findTreasure, { tier: 5 }, [1, 2, 4, 4]);
  expect(debts(found)).toEqual([100 - 41, 500 - 42, 300 - 41]);
  expect(Object.values(found.campaign.characters).map(({ gems }) => gems)).toEqual([1, 2, 1]);
  expect(debts(play(found.campaign, sellGems, { who: "b", count: 2 }))[1]).toBe(458 - 100);
  expect(refusalOf(found.campaign, sellGems, { who: "a", count: 2 }).reason).toBe("tooFewGems");
});

test("progress is measured from the most owed since the debt was last clear", () => {
  const progress = (...amounts) =>
    progressOf(
      statementOf(Object.fromEntries(amounts.map((amount, order) => [`n${order}`, { amount, order }]))),
    );
  expect(progress(500, -500, 200, 50, -100)).toEqual({ paid: 100, of: 250 });
  expect(progress(100, -130)).toEqual({ paid: 100, of: 100 });
  expect(progress()).toEqual({ paid: 0, of: 0 });
});

test("a shared debt parts into what each brought and an even share of the rest", () => {
  const pooled = share(trio(), true);
  expect(debts(pooled)).toEqual([900, 900, 900]);
  expect(debts(share(pooled.campaign, false))).toEqual([100, 500, 300]);
  const { campaign } = play(pooled.campaign, addEntry, { who: "a", amount: -90, note: "" });
  expect(debts(share(campaign, false))).toEqual([70, 470, 270]);
  expect(debts(play(campaign, leaveParty, { who: "b" }))).toEqual([340, 470, 340]);
});

test("the lines that pool a debt cannot be renamed or struck out, which would move coins between members", () => {
  const { campaign } = share(share(trio(), true).campaign, false);
  const [, ...pooling] = Object.keys(campaign.characters.a.ledger);
  const refusals = pooling.flatMap((line) =>
    [correctEntry, strikeEntry].map(
      (rule) => refusalOf(campaign, rule, { who: "a", line, amount: 100, note: "Old" })?.reason,
    ),
  );
  expect(refusals).toEqual(Array(4).fill("linePooled"));
});

test("no switching, joining or leaving loses a coin", () => {
  const step = fc.tuple(
    fc.constantFrom("switch", "door", "deal"),
    fc.constantFrom(..."abc"),
    fc.integer({ min: 1, max: 99 }),
  );
  const property = fc.property(fc.array(step, { maxLength: 15, size: "max" }), (steps) => {
    let campaign = trio();
    let total = 900;
    for (const [kind, who, coins] of steps) {
      const door = partyIn(campaign).members.includes(who) ? leaveParty : joinParty;
      if (kind === "switch") ({ campaign } = share(campaign, !campaign.settings.sharedDebt));
      else
        ({ campaign } = play(campaign, kind === "door" ? door : addEntry, { who, amount: -coins, note: "" }));
      if (kind === "deal") total -= coins;
    }
    const owed = campaign.settings.sharedDebt ? share(campaign, false) : { campaign };
    expect([sum(debts(owed)), balanceOf(partyIn(owed.campaign).ledger)]).toEqual([total, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
