import { GOODS, TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { SETTLEMENT_SIZES } from "../../../src/rules/campaign/sizes.ts";
import { armsForSale } from "../../../src/rules/character/buying.ts";
import { keysOf } from "../../../src/rules/core/records.ts";
import { RESEARCH_SKILLS } from "../../../src/rules/house-rules/archives.ts";
import { QUALITIES } from "../../../src/rules/house-rules/mastercraft.ts";
import { itemsOfType } from "../../../src/rules/items/item.ts";
import { MOUNTS } from "../../../src/rules/items/mounts.ts";
import { REROLLS } from "../../../src/rules/trade/editing.ts";
import { OCCUPATIONS } from "../../../src/rules/trade/occupations.ts";
import { RANKS } from "../../../src/rules/trade/representative.ts";
import { WITCHERIES } from "../../../src/rules/world/services.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { nothing, seldom, town } from "./picks.ts";

const alone = (now: Situation) => ({ ...town(now), who: now.who });
const together = (now: Situation) => ({ ...town(now), traders: membersOf(now.campaign).map(({ id }) => id) });
const deal = (now: Situation) => ({
  ...alone(now),
  good: now.random.pick(GOODS),
  count: now.random.between(1, 3),
});
const transfer = (now: Situation) => ({ ...alone(now), amount: now.random.between(1, 120) });
const inquiry = (now: Situation) => ({
  ...alone(now),
  question: "Who built this?",
  skill: now.random.pick(RESEARCH_SKILLS),
});
const someArm = ({ campaign, random }: Situation): string => random.pick(armsForSale(campaign)).slug;

export const TRADE_MOVES: RandomMoves = {
  askArchive: inquiry,
  buyGoods: deal,
  buyInTown: (now) => ({ ...alone(now), slug: now.random.pick([someArm(now), ...keysOf(MOUNTS)]) }),
  checkIn: nothing,
  commission: (now) => ({
    ...alone(now),
    slug: someArm(now),
    qualities: QUALITIES.filter(() => now.random.oneIn(4)),
    name: "Heirloom",
  }),
  deposit: transfer,
  fillSlots: (now) => ({ ...together(now), good: now.random.pick(GOODS) }),
  hireWitch: (now) => ({ ...alone(now), witchery: now.random.pick(WITCHERIES) }),
  ransomCaptives: together,
  searchArchive: (now) => ({
    ...inquiry(now),
    holds: now.random.pick([true, false, null]),
    needsEtiquette: now.random.oneIn(2),
  }),
  sellAll: (now) => ({ ...together(now), good: now.random.pick([null, null, now.random.pick(GOODS)]) }),
  sellGoods: (now) => ({ ...deal(now), good: now.random.pick(itemsOfType(now.hero, "good")).kind }),
  sellUsed: (now) => ({ ...alone(now), item: now.random.pick(now.hero.items).id }),
  stayAtInn: together,
  visitBarber: town,
  withdraw: transfer,
};

export const GM_SETTLEMENT_MOVES: RandomMoves = {
  clearAtlas: (now) => seldom(now, {}),
  clearChronicle: (now) => seldom(now, {}),
  removeCharacter: (now) => seldom(now, { who: now.who }),
  removeParty: (now) => seldom(now, {}),
  // A campaign is played for a number of days.
  clearCalendar: (now) => seldom(now, {}, now.campaign.day < 30),
  editRepresentative: (now) => ({ ...town(now), facts: { rank: now.random.pick(RANKS) } }),
  editSettlement: (now) => ({
    ...town(now),
    facts: now.random.pick([
      { size: now.random.pick(SETTLEMENT_SIZES) },
      { terrain: now.random.pick(TERRAINS) },
      { occupations: OCCUPATIONS.filter(() => now.random.oneIn(3)) },
    ]),
  }),
  markFound: ({ random, hero, who }) => ({
    who,
    item: random.pick(itemsOfType(hero, "good")).id,
    found: true,
  }),
  removeSettlement: (now) => seldom(now, town(now)),
  rerollSettlement: (now) => ({ ...town(now), part: now.random.pick(REROLLS) }),
  writePrice: (now) => ({
    ...town(now),
    good: now.random.pick(GOODS),
    side: now.random.pick(["buy", "sell"] as const),
    price: now.random.pick([null, now.random.between(0, 90)]),
  }),
};

/** What the GM does in place of travel, at a table with a map of its own. */
export const NO_ATLAS_MOVES: RandomMoves = {
  moveParty: ({ campaign, random }) => ({
    settlement: random.pick(Object.keys(campaign.settlements)),
    here: random.oneIn(2),
  }),
  rollEncounter: nothing,
  rollSettlement: ({ random }) => ({ name: "", size: null, terrain: null, arrive: random.oneIn(2) }),
};
