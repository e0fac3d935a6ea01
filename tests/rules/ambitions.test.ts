import { expect, test } from "vitest";
import * as rules from "../../src/rules/ambitions/ambitions.ts";
import { AMBITION_KINDS, stockSteps } from "../../src/rules/ambitions/catalog.ts";
import { hasReachedAmbition, progressOn, stepsOf } from "../../src/rules/ambitions/progress.ts";
import { entriesOf } from "../../src/rules/campaign/chronicle.ts";
import { debtOf } from "../../src/rules/debt/ledger.ts";
import { settleSharing } from "../../src/rules/debt/sharing.ts";
import { ADA, allowedTo } from "../commands/sending.ts";
import { aCampaign, aCharacter, play, refusalOf } from "./playing.ts";

const who = "ada";
const living = (campaign, livingWorld = true) => ({
  ...campaign,
  settings: { ...campaign.settings, livingWorld },
});
const hoping = (kind, sketch = {}) =>
  play(living(aCampaign([aCharacter("ada", sketch), aCharacter("bo")])), rules.takeAmbition, {
    who,
    kind,
    title: kind === "own" ? "A boat" : "",
  }).campaign;
const after = (campaign, ...events) => play(campaign, ({ emit }) => events.forEach(emit), {});
const progress = (campaign) => {
  const { ada } = campaign.characters;
  return Object.fromEntries(stepsOf(ada.ambition).map((step) => [step.key, progressOn(campaign, ada, step)]));
};
const town = (q, size) => ({ type: "featureFound", at: { q, r: 0 }, feature: { kind: "settlement", size } });
const ticked = (campaign) =>
  stepsOf(campaign.characters.ada.ambition).reduce(
    (now, { key }) => play(now, rules.tickAmbitionStep, { who, step: key, done: true }).campaign,
    campaign,
  );

test("there are a dozen, and each has something to spend savings on", () => {
  expect(AMBITION_KINDS.filter((kind) => stockSteps(kind).some(({ goal }) => goal === "pay"))).toHaveLength(
    12,
  );
});

test("a settlement counts once however often it is visited, and Ruins not at all", () => {
  const visits = [town(1, "thorp"), town(2, "city"), town(1, "thorp"), town(3, "ruins")];
  const { campaign } = after(hoping("house"), ...visits);
  expect(progress(campaign).settlements).toBe(2);
  expect(after(campaign, town(4, "fort"), town(5, "town"), town(6, "town")).events.slice(3)).toMatchObject([
    { type: "ambitionStepDone", who, key: "settlements", left: 3 },
  ]);
});

test("a step that is done counts no further, so its sheet stops growing", () => {
  const { campaign } = after(hoping("house"), ...[1, 2, 3, 4, 5, 6].map((q) => town(q, "thorp")));
  expect(Object.keys(campaign.characters.ada.ambition.steps.settlements.marks)).toHaveLength(4);
});

test("a player cannot tick a step that costs coins", () => {
  const campaign = living(aCampaign([aCharacter(ADA)]));
  const { campaign: hopeful } = play(campaign, rules.takeAmbition, { who: ADA, kind: "house", title: "" });
  expect(allowedTo(hopeful, "tickAmbitionStep", { who: ADA, step: "land", done: true })).toEqual(["gm"]);
});

test("only a character's own sales count, and a loss takes from the profit", () => {
  const sale = (seller, good, profit) => ({ type: "goodsSold", who: seller, good, profit });
  const { campaign } = after(
    hoping("company"),
    sale(who, "fur", 90),
    sale("bo", "oil", 50),
    sale(who, "fur", -20),
  );
  expect(progress(campaign)).toMatchObject({ goods: 1, profit: 70 });
});

test("ranks and runes that are already held count at once", () => {
  const campaign = hoping("runes", { ranks: { "read-runes": 2 }, carrying: ["heal", "heal", "charm"] });
  expect(progress(campaign)).toMatchObject({ "read-runes": 2, runes: 2 });
});

test("a step is paid for once, out of savings, at the price that was seen", () => {
  const land = { who, step: "land", coins: 300 };
  expect(refusalOf(hoping("house", { debt: -299 }), rules.payAmbitionStep, land)).toEqual({
    reason: "tooFewSavings",
    who,
    savings: 299,
  });
  const rich = hoping("house", { debt: -700 });
  expect(refusalOf(rich, rules.payAmbitionStep, { ...land, coins: 1 }).reason).toBe("priceChanged");
  const { campaign } = play(rich, rules.payAmbitionStep, land);
  expect([debtOf(campaign, campaign.characters.ada), progress(campaign).land]).toEqual([-400, 300]);
  expect(refusalOf(campaign, rules.payAmbitionStep, land)).toEqual({ reason: "ambitionStepDone" });
});

test("with the setting off nothing is counted or changed, and nothing is lost", () => {
  const off = living(after(hoping("house"), town(1, "thorp")).campaign, false);
  expect(after(off, town(2, "city")).campaign.characters).toBe(off.characters);
  expect(refusalOf(off, rules.dropAmbition, { who })).toEqual({ reason: "ambitionsOff" });
  expect(progress(living(off)).settlements).toBe(1);
});

test("an ambition of one's own needs a step, which may count itself", () => {
  const blank = hoping("own");
  expect(hasReachedAmbition(blank, blank.characters.ada)).toBe(false);
  const step = { who, goal: "serpentLairs", count: 1, text: "" };
  expect(refusalOf(blank, rules.addAmbitionStep, { ...step, goal: "pay" }).reason).toBe("ambitionNeedsWords");
  const written = play(blank, rules.addAmbitionStep, step).campaign;
  const { campaign } = after(written, { type: "lairCleared", dweller: "serpent" });
  expect(hasReachedAmbition(campaign, campaign.characters.ada)).toBe(true);
});

test("retiring takes every step and no debt, and happens once", () => {
  const retiring = { who, text: "She grew pears.", user: "ann" };
  expect(refusalOf(hoping("senate"), rules.retireCharacter, retiring).reason).toBe("ambitionNotReached");
  expect(refusalOf(ticked(hoping("senate", { debt: 5 })), rules.retireCharacter, retiring).reason).toBe(
    "retiringInDebt",
  );
  const { campaign } = play(ticked(hoping("senate")), rules.retireCharacter, retiring);
  expect([campaign.characters.ada.fate, campaign.parties.party.members]).toEqual(["retired", ["bo"]]);
  expect(entriesOf(campaign.chronicle)).toMatchObject([
    { kind: "fate.retired", values: { name: "ada", ambition: "senate", text: "She grew pears." } },
  ]);
  expect(refusalOf(campaign, rules.retireCharacter, retiring).reason).toBe("notAlive");
});

test("under one party debt, whoever retires takes their own savings along", () => {
  const apart = ticked(hoping("senate", { debt: -600 }));
  const shared = play(
    { ...apart, settings: { ...apart.settings, sharedDebt: true } },
    settleSharing,
    {},
  ).campaign;
  const { campaign } = play(shared, rules.retireCharacter, { who, text: "", user: "ann" });
  expect(Object.values(campaign.characters).map((each) => debtOf(campaign, each))).toEqual([-600, 0]);
});
