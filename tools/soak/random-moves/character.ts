import { GOODS } from "../../../src/rules/campaign/map/terrain.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { SKILLS, type Skill } from "../../../src/rules/campaign/skills.ts";
import { armsForSale } from "../../../src/rules/character/buying.ts";
import { vocationsOf } from "../../../src/rules/character/vocation.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import { ledgerOf } from "../../../src/rules/debt/ledger.ts";
import { TREASURE_TIERS } from "../../../src/rules/debt/treasure.ts";
import { itemsOfType } from "../../../src/rules/items/item.ts";
import { paymentsOf } from "../../../src/rules/skills/effects/counterfeit.ts";
import { GIFTS, type RandomMoves, type Situation } from "../move.ts";

const carried = ({ random, hero }: Situation): Id => random.pick(hero.items).id;
const companion = ({ campaign, random }: Situation): Id => random.pick(membersOf(campaign)).id;
const ledgerLine = ({ campaign, random, hero }: Situation): Id =>
  random.pick(Object.keys(ledgerOf(campaign, hero)));
const sum = ({ random }: Situation) => ({
  amount: random.between(-150, 100),
  note: random.pick(["", "Dice"]),
});

/** Mostly one in which they have some training. */
function someSkill({ random, hero }: Situation): Skill {
  return random.pick(SKILLS.filter((skill) => hero.skills[skill].rank > 0 || random.oneIn(10)));
}

/** Whoever has been asked for a test rolls that one. */
function lastRequest({ hero }: Situation): { request: Id; skill: Skill } | undefined {
  const [request, asked] = Object.entries(hero.requests).at(-1) ?? [];
  return request && asked?.state === "open" ? { request, skill: asked.skill } : undefined;
}

export const SKILL_MOVES: RandomMoves = {
  useSkill: (now) => ({
    who: now.who,
    skill: someSkill(now),
    toPass: Number(now.random.oneIn(9)),
    toFail: Number(now.random.oneIn(9)),
    ...lastRequest(now),
  }),
};

export const CHARACTER_MOVES: RandomMoves = {
  arrangeItem: (now) => ({ who: now.who, item: carried(now), onto: now.random.pick([carried(now), null]) }),
  askForHelp: (now) => ({ who: now.who, task: someSkill(now) }),
  askOracle: () => ({ question: "Is the road safe?" }),
  assist: (now) => ({ who: now.who, to: companion(now), task: someSkill(now) }),
  buyItem: ({ campaign, random, who }) => ({ who, slug: random.pick(armsForSale(campaign)).slug }),
  cashGems: ({ random, who }) => ({ who, count: random.between(1, 3) }),
  castRune: (now) => ({
    who: now.who,
    item: now.random.pick(itemsOfType(now.hero, "rune")).id,
    target: companion(now),
    ...(!now.random.oneIn(4) && { good: now.random.pick(GOODS) }),
  }),
  chooseVocation: ({ campaign, random, who }) => ({ who, slug: random.pick(vocationsOf(campaign)).slug }),
  coatWeapon: ({ random, hero, who }) => ({
    who,
    dose: random.pick(itemsOfType(hero, "gear").filter(({ venom }) => venom !== "none")).id,
    weapon: random.pick(itemsOfType(hero, "weapon")).id,
  }),
  counterfeit: ({ campaign, random, hero, who }) => ({
    who,
    payment: random.pick(paymentsOf(campaign, hero)),
  }),
  equipSkill: (now) => ({ who: now.who, skill: someSkill(now), item: carried(now) }),
  giveGems: (now) => ({ who: now.who, count: 1, to: companion(now) }),
  giveItem: (now) => ({ who: now.who, item: carried(now), to: companion(now) }),
  memoriseRune: ({ random, hero, who }) => ({ who, item: random.pick(itemsOfType(hero, "rune")).id }),
  readyWeapon: (now) => ({ who: now.who, weapon: carried(now) }),
  rest: () => ({}),
  shiftItem: (now) => ({ who: now.who, item: carried(now), step: now.random.pick(["up", "down"] as const) }),
  takeItem: ({ random, who }) => ({ who, uuid: random.pick([...GIFTS.keys()]) }),
  rollWeapon: (now) => ({ who: now.who, weapon: now.random.pick([carried(now), null]) }),
};

/** What comes of the story told at the table, and of mistakes put right. */
export const STORY_MOVES: RandomMoves = {
  addEntry: (now) => ({ who: now.who, ...sum(now) }),
  correctEntry: (now) => ({ who: now.who, line: ledgerLine(now), ...sum(now) }),
  createCharacter: ({ campaign, random }) => ({
    name: "Recruit",
    vocation: random.pick(vocationsOf(campaign)).slug,
  }),
  formParty: () => ({}),
  dropItem: (now) => ({ who: now.who, item: carried(now) }),
  fall: ({ random, who }) => ({ who, metres: random.between(0, 20) }),
  findTreasure: ({ random }) => ({ tier: random.pick(TREASURE_TIERS) }),
  joinParty: ({ campaign, random }) => ({ who: random.pick(Object.keys(campaign.characters)) }),
  leaveParty: ({ who }) => ({ who }),
  requestTest: (now) => ({ among: [now.who], skill: someSkill(now) }),
  setAgentsDay: ({ campaign, random }) => ({ day: campaign.day + random.between(1, 30) }),
  setDay: ({ campaign, random }) => ({ day: campaign.day + random.between(1, 2), played: true }),
  setRank: (now) => ({ who: now.who, skill: someSkill(now), rank: now.random.between(0, 6) }),
  splitEntry: sum,
  strikeEntry: (now) => ({ who: now.who, line: ledgerLine(now) }),
};
