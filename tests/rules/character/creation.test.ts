import { expect, test } from "vitest";
import { buyItem } from "../../../src/rules/belongings/purchase.ts";
import { createCharacter } from "../../../src/rules/builder/creation.ts";
import { createRandom } from "../../../src/rules/builder/random-build.ts";
import { emptyCampaign, partyIn } from "../../../src/rules/campaign/campaign.ts";
import { SKILLS } from "../../../src/rules/campaign/skills.ts";
import { helperIn } from "../../../src/rules/character/affinities.ts";
import { armsForSale } from "../../../src/rules/character/buying.ts";
import { pointsLeft } from "../../../src/rules/character/points.ts";
import { oddsOf } from "../../../src/rules/character/skill-test.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { debtOf } from "../../../src/rules/debt/ledger.ts";
import { itemsOfType } from "../../../src/rules/items/item.ts";
import { STOCK } from "../../../src/rules/items/stock.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";

const courier = { name: "Ada", img: "", vocation: "courier", ranks: { orientation: 2 }, weapon: "sling" };

test("a built Courier owes for the pack and a sling, uses her map, and is in the party", () => {
  const { campaign } = play(emptyCampaign(), createCharacter, courier);
  const [ada] = Object.values(campaign.characters);
  expect([debtOf(campaign, ada), oddsOf(campaign, ada, "orientation").pips, pointsLeft(ada)]).toEqual([
    200 + 75,
    3,
    3,
  ]);
  expect(partyIn(campaign).members).toEqual([ada.id]);
});

test("a build with six points is refused", () => {
  const greedy = { ...courier, ranks: { law: 3, hide: 3 } };
  expect(refusalOf(emptyCampaign(), createCharacter, greedy).reason).toBe("tooFewPoints");
});

test.each([1, 2, 3, 4, 5, 6])("solo party %i is four armed characters of four paths", (seed) => {
  const { campaign } = play(emptyCampaign(), createRandom, { count: 4 }, seededDice(seed));
  const four = Object.values(campaign.characters);
  expect(new Set(four.map((one) => itemsOfType(one, "vocation")[0].path)).size).toBe(4);
  expect(new Set(four.map(({ name }) => name.split(" ")[0])).size).toBe(4);
  for (const one of four) expect([pointsLeft(one), itemsOfType(one, "weapon").length]).toEqual([0, 1]);
});

test("a random Trapper learns only what furs, a beartrap and the woods teach", () => {
  const trappers = Object.values(
    play(emptyCampaign(), createRandom, { count: 40 }, seededDice(1)).campaign.characters,
  ).filter(({ items }) => items[0].slug === "trapper");
  const learned = trappers.flatMap(({ skills }) => SKILLS.filter((skill) => skills[skill].rank > 0));
  expect(learned.length).toBeGreaterThan(0);
  expect(["tailor", "trap", "forage"]).toEqual(expect.arrayContaining(learned));
});

test("where no weapon is for sale, random characters go without", () => {
  const gifts = [...STOCK.values()].filter(({ type }) => type === "weapon");
  const homebrew = Object.fromEntries(gifts.map((weapon) => [weapon.slug, { ...weapon, price: 0 }]));
  const { campaign } = play({ ...emptyCampaign(), homebrew }, createRandom, { count: 4 }, seededDice(1));
  const lines = Object.values(campaign.characters).flatMap(({ ledger }) => Object.values(ledger));
  expect(lines.map(({ reason }) => reason)).toEqual(Array(4).fill("pack"));
});

test("some stock item helps with every skill", () => {
  expect(SKILLS.filter((skill) => !helperIn([...STOCK.keys()], skill))).toEqual([]);
});

test("a purchase waits for a free Slot", () => {
  const campaign = aCampaign([aCharacter("ada", { carrying: ["fur"], slots: 1 })]);
  expect(refusalOf(campaign, buyItem, { who: "ada", slug: "maul" }).reason).toBe("slotsFull");
  expect(refusalOf(campaign, buyItem, { who: "ada", slug: "flute" }).reason).toBe("notForSale");
});

test("a GM's pack may hold a draft, which is not for sale, and does without a deleted item", () => {
  const tinker = { ...STOCK.get("nomad"), slug: "tinker", path: "tinker", pack: ["gone", "awl"] };
  const awl = { ...STOCK.get("spear"), slug: "awl" };
  const campaign = { ...emptyCampaign(), homebrew: { tinker }, drafts: { awl } };
  const made = play(campaign, createCharacter, { ...courier, vocation: "tinker", weapon: "" }).campaign;
  expect(Object.values(made.characters)[0].items.map(({ slug }) => slug)).toEqual(["tinker", "awl"]);
  expect(armsForSale(campaign)).not.toContainEqual(awl);
});

test("only the twelve weapons, three armors and the shield are for sale", () => {
  expect(armsForSale(emptyCampaign())).toHaveLength(12 + 3 + 1);
});
