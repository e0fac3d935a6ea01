import { expect, test } from "vitest";
import { buyItem } from "../../../src/rules/belongings/purchase.ts";
import { coatWeapon } from "../../../src/rules/belongings/venom.ts";
import { newCombatant } from "../../../src/rules/campaign/combatant.ts";
import { newFight } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { pay } from "../../../src/rules/character/buying.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { STOCK } from "../../../src/rules/items/stock.ts";
import { counterfeitPayment } from "../../../src/rules/skills/effects/counterfeit.ts";
import { chooseOutcome } from "../../../src/rules/skills/offers.ts";
import { useSkill } from "../../../src/rules/skills/use-skill.ts";
import { takeVocation } from "../../../src/rules/world/advancing.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { debts, eventOf, onMap, slugsOf } from "./scenes.ts";

const ada = (ranks, sketch = {}, ...others) =>
  aCampaign([aCharacter("ada", { ranks, ...sketch }), ...others]);
const use = (campaign, skill, faces) => play(campaign, useSkill, { who: "ada", skill }, faces);
const choose = ({ campaign }, skill, choice, faces) =>
  play(campaign, chooseOutcome, { who: "ada", skill, choice }, faces);
const fighting = (campaign, who) => ({
  ...campaign,
  fights: {
    fight: { ...newFight("fight"), round: 1, combatants: { one: newCombatant(who, "players", "far") } },
  },
});
const withheld = (outcome) => eventOf(outcome, "effectWithheld")?.why.reason;

test("Forage with no map asks for the terrain, once, and yields a Good a rank", () => {
  const rolled = use(ada({ forage: 3 }), "forage", [3]);
  expect(eventOf(rolled, "choicesOffered").choices).toHaveLength(6);
  const chosen = choose(rolled, "forage", "marsh");
  expect(slugsOf(chosen)).toEqual(["oil", "oil", "oil"]);
  const again = { who: "ada", skill: "forage", choice: "lake" };
  expect(refusalOf(chosen.campaign, chooseOutcome, again).reason).toBe("offerGone");
  expect(refusalOf(play(rolled.campaign, endDay, undefined).campaign, chooseOutcome, again).reason).toBe(
    "offerGone",
  );
});

test("on the map Forage takes one click, and Cursed Soil yields nothing", () => {
  expect(slugsOf(use(onMap(ada({ forage: 1 }), "mountain"), "forage", [1]))).toEqual(["fur"]);
  const cursed = onMap(ada({ forage: 1 }), "mountain", { kind: "weird", weird: "cursed-soil" });
  expect(withheld(use(cursed, "forage", [1]))).toBe("nothingGrows");
});

test("equipment raises the chance but not the yield, which is at least one", () => {
  const campaign = ada({}, { carrying: ["beartrap"] });
  campaign.characters.ada.skills.trap.item = "ada-beartrap";
  expect(slugsOf(choose(use(campaign, "trap", [1]), "trap", "fish"))).toEqual(["beartrap", "fish"]);
});

test("the gathering skills share one try a day, even a failed one", () => {
  const failed = use(ada({ forage: 1, trap: 5 }), "forage", [2]).campaign;
  expect(withheld(use(failed, "trap", [1]))).toBe("usedToday");
  expect(withheld(use(play(failed, endDay, undefined).campaign, "trap", [1]))).toBeUndefined();
});

test("Poisons needs a Forest or a poisonous plant; Identify Plants does not", () => {
  const skilled = () => ada({ poisons: 2, "identify-plants": 1 });
  const hemlock = { kind: "wildlife", wildlife: "poisonous-plant" };
  expect(withheld(use(onMap(skilled(), "hills"), "poisons", [1]))).toBe("noPoisonHere");
  expect(slugsOf(use(onMap(skilled(), "forest"), "poisons", [1]))).toEqual(["poison", "poison"]);
  expect(slugsOf(use(onMap(skilled(), "hills", hemlock), "poisons", [1]))).toEqual(["poison", "poison"]);
  const found = use(onMap(skilled(), "hills"), "identify-plants", [1]);
  expect(slugsOf(choose(found, "identify-plants", "poison"))).toEqual(["poison"]);
});

test("a dose coats one weapon and frees its Slot", () => {
  const coat = (dose) => ({ who: "ada", dose, weapon: "ada-mace" });
  const coated = play(ada({}, { carrying: ["mace", "poison", "poison"] }), coatWeapon, coat("ada-poison"));
  expect(coated.campaign.characters.ada.items).toMatchObject([{ coating: "poison" }, { slug: "poison" }]);
  expect(refusalOf(coated.campaign, coatWeapon, coat("ada-poison2")).reason).toBe("alreadyCoated");
});

test.each([
  ["thorp", [6], 6],
  ["city", [1, 2, 3, 4], 10],
  ["fort", [2, 2], 4],
])("a Bribe in a %s costs its dice, pass or fail", (size, faces, coins) => {
  for (const die of [1, 6]) {
    expect(debts(choose(use(ada({ bribe: 2 }), "bribe", [die]), "bribe", size, faces))).toEqual([coins]);
  }
});

test("Pickpocket takes a d6 a rank; a thief who is caught needs Law", () => {
  const thief = ada({ pickpocket: 2, law: 1 });
  expect(debts(use(thief, "pickpocket", [2, 5, 6]))).toEqual([-11]);
  expect(journeyIn(use(thief, "pickpocket", [3, 1]).campaign).extortions).toBe(0);
  expect(journeyIn(use(thief, "pickpocket", [3, 2, 1]).campaign).extortions).toBe(1);
  expect(withheld(use(onMap(thief, "lake"), "pickpocket", [1]))).toBe("noPocketsHere");
});

test("Apothecary shares out 1 Stamina, and another for each rank", () => {
  const hurt = (value) => ({ stamina: { value, max: 4 } });
  const rolled = use(ada({ apothecary: 2 }, hurt(3), aCharacter("bo", hurt(1))), "apothecary", [2]);
  // Once Ada is whole, the other two can only go to Bo.
  const { campaign } = choose(rolled, "apothecary", "ada");
  expect(Object.values(campaign.characters).map(({ stamina }) => stamina.value)).toEqual([4, 3]);
  expect(withheld(use(campaign, "apothecary", [1]))).toBe("usedToday");
});

test("Apothecary does not reach into a fight that the healer has kept out of", () => {
  const party = ada({ apothecary: 2 }, {}, aCharacter("bo", { stamina: { value: 0, max: 3 } }));
  const outcome = use(fighting(party, "bo"), "apothecary", [1]);
  expect([withheld(outcome), outcome.campaign.characters.bo.stamina.value]).toEqual(["fightUnfinished", 0]);
});

test("a card's Counterfeit waits out a fight, and risks nothing at 0in6", () => {
  const bought = play(ada({ counterfeit: 1 }), buyItem, { who: "ada", slug: "maul" });
  const { who, payment } = eventOf(bought, "counterfeitOffered");
  const why = (campaign) => refusalOf(campaign, counterfeitPayment, { who, payment })?.reason;
  expect(why(fighting(bought.campaign, "ada"))).toBe("fightUnfinished");
  bought.campaign.characters.ada.skills.counterfeit.rank = 0;
  expect(why(bought.campaign)).toBe("noChance");
});

test("Counterfeit cancels the last purchase, or brings 2d6 Agents; never a pack", () => {
  const warrior = play(ada({ counterfeit: 2 }), takeVocation, { who: "ada", spec: STOCK.get("warrior") });
  expect(withheld(use(warrior.campaign, "counterfeit", [1]))).toBe("nothingPaidToday");
  const { campaign } = play(warrior.campaign, buyItem, { who: "ada", slug: "maul" });
  expect(debts(use(campaign, "counterfeit", [2]))).toEqual([200]);
  const caught = use(campaign, "counterfeit", [3, 4, 5]);
  expect([debts(caught), journeyIn(caught.campaign).pursuers[0].count]).toEqual([[300], 9]);
});

test("one forger cancels everyone's share of a toll, once", () => {
  const toll = (now) => pay(now, Object.values(now.campaign.characters), 41, { reason: "byHand" });
  const paid = play(ada({ counterfeit: 5 }, {}, aCharacter("bo")), toll, undefined);
  const { who, payment } = eventOf(paid, "counterfeitOffered");
  const cancelled = play(paid.campaign, counterfeitPayment, { who, payment }, [5]);
  expect(debts(cancelled)).toEqual([0, 0]);
  expect(refusalOf(cancelled.campaign, counterfeitPayment, { who, payment }).reason).toBe("paymentSettled");
});
