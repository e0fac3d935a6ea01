import { describe, expect, test } from "vitest";
import { fightIn, partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { entriesOf } from "../../../src/rules/campaign/chronicle.ts";
import { sourceOf, treasureOf } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { allSettlements } from "../../../src/rules/campaign/settlement.ts";
import { applyAftermath } from "../../../src/rules/close-fight.ts";
import type { FightResult } from "../../../src/rules/combat/aftermath/result.ts";
import { rollAftermath } from "../../../src/rules/combat/aftermath/rolling.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { editFeature } from "../../../src/rules/world/editing.ts";
import { afterFight, recordFight } from "../../../src/rules/world/encounters/after-fight.ts";
import { confront, meetTravelers } from "../../../src/rules/world/encounters/meeting.ts";
import { catchUp } from "../../../src/rules/world/pursuit/contact.ts";
import { sendAgents, sendPursuers } from "../../../src/rules/world/pursuit/pursuers.ts";
import { placeParty } from "../../../src/rules/world/travel/placing.ts";
import { aFight } from "../combat/fighting.ts";
import { aCharacter, play, refusalOf } from "../playing.ts";
import {
  answer,
  answersIn,
  FOUNDING,
  go,
  hexOf,
  lair,
  north,
  onTheMap,
  riding,
  village,
  wolves,
} from "./journeying.ts";

const fight = (campaign: Campaign) => answer(campaign, { answer: "fight" }, seededDice(1)).campaign;

const foesIn = ({ foes }: Campaign) => Object.values(foes).map(({ slug }) => slug);

function finish(campaign: Campaign, outcome: Partial<FightResult>, faces: number[] = []) {
  const result: FightResult = {
    source: sourceOf(fightIn(campaign)),
    winner: "players",
    how: "broke",
    survivors: [],
    killed: 0,
    loot: 0,
    entrails: 0,
    cursedSoil: false,
    ransomed: [],
    partyLost: false,
    ...outcome,
  };
  const recorded = play(campaign, recordFight, result).campaign;
  return play({ ...recorded, fights: {}, foes: {} }, afterFight, result, faces).campaign;
}

/** Unless told the dice, no travelers come and a lair lets the party be. */
const at = (features: ReturnType<typeof lair>[], faces = features.length > 0 ? [1, 4] : [1]) =>
  go(onTheMap({ "0,0": { features: [village()] }, "0,-1": { features } }, [riding()]), north(1), faces)
    .campaign;

describe("lairs", () => {
  test("can be passed by, or fought with their own occupants and treasure", () => {
    const found = at([lair("vampire", 4)]);
    expect(answersIn(found)).toEqual(["fight", "leave"]);
    const fighting = fight(found);
    expect(foesIn(fighting)).toEqual(["vampire", "unliving-thrall", "unliving-thrall", "unliving-thrall"]);
    expect(treasureOf(fightIn(fighting))).toEqual([4]);
    expect(refusalOf(fighting, travel, { to: ORIGIN })).toEqual({ reason: "fightUnfinished" });
  });

  test("stay in the way, and are cleared by the fight, when the GM changes their number", () => {
    const recount = (campaign, count) =>
      play(campaign, editFeature, { at: north(1), feature: 0, count }).campaign;
    const met = recount(at([lair("bandit", 12)], [1, 1]), 3);
    expect(journeyIn(met).encounters).toMatchObject([{ friendly: false, count: 3 }]);
    const won = finish(recount(fight(met), 4), {});
    expect(hexOf(won, north(1)).features).toMatchObject([{ state: "cleared" }]);
    const gone = play(met, editFeature, { at: north(1), feature: 0, gone: true }).campaign;
    expect(journeyIn(gone).encounters).toEqual([]);
  });

  test("are not left in the middle of their fight by putting the party elsewhere", () => {
    const fighting = fight(at([lair("bandit", 3)]));
    expect(refusalOf(fighting, placeParty, { at: ORIGIN })).toEqual({ reason: "fightUnfinished" });
  });

  test("keep their survivors for the next attempt", () => {
    const survivors = ["vampire", "unliving-thrall"];
    const fled = finish(fight(at([lair("vampire", 4)])), { winner: "enemies", survivors });
    expect(foesIn(fight(play(fled, confront, { feature: 0 }).campaign))).toEqual(survivors);
  });

  test("of a serpent leave a settlement in Ruins, even once it is slain", () => {
    const slain = finish(fight(at([village(), lair("serpent")], [1, ...FOUNDING])), {});
    expect(allSettlements(slain)).toMatchObject([{ lair: null, size: "ruins", occupations: [] }]);
  });

  test("stay cleared, and free their settlement", () => {
    const enslaved = at([village(), lair("cyclops", 2)], [1, 1, ...FOUNDING]);
    expect(allSettlements(enslaved)).toMatchObject([{ lair: "cyclops" }]);
    const freed = finish(fight(enslaved), { entrails: 2 });
    expect(allSettlements(freed)).toMatchObject([{ lair: null }]);
    expect(hexOf(freed, north(1)).features[1]).toMatchObject({ state: "cleared", entrails: 2 });
    expect(journeyIn(go(go(freed, north(2), [1]).campaign, north(1), [1]).campaign).encounters).toEqual([]);
  });

  test("a slain serpent leaves Cursed Soil, and the chronicle tells of it", () => {
    const slain = finish(fight(at([lair("serpent")])), { cursedSoil: true });
    expect(hexOf(slain, north(1)).features).toMatchObject([{ state: "cleared" }, { weird: "cursed-soil" }]);
    expect(entriesOf(slain.chronicle).map(({ kind }) => kind)).toEqual([
      "found.lair",
      "fight.players",
      "lairCleared",
      "soilCursed",
    ]);
  });
});

test("beaten predators are gone for good", () => {
  const fighting = fight(at([wolves()], [1, 2, 1]));
  expect(foesIn(fighting)).toEqual(Array(3).fill("pack-predator"));
  expect(hexOf(finish(fighting, {}), north(1)).features).toMatchObject([{ state: "gone" }]);
});

test("extorted woodsmen fight back, and hold Treasure Tier II", () => {
  const { campaign: met } = play(onTheMap(), meetTravelers, undefined, [5, 1, 1, 6]);
  const { campaign } = answer(met, { answer: "extort" }, seededDice(2));
  expect([foesIn(campaign).length, treasureOf(fightIn(campaign)), journeyIn(campaign).extortions]).toEqual([
    5,
    [2],
    1,
  ]);
});

test.each([
  ["lose to", { winner: "enemies", survivors: ["marshal"], partyLost: true }, 93],
  ["beat", {}, 0],
])("a party that has 93 of plunder and must %s marshals", (_how, outcome, owed) => {
  const robbers = at([]);
  journeyIn(robbers).plunder = 93;
  const { campaign: hunted } = play(robbers, sendPursuers, "marshals", seededDice(1));
  const { campaign } = play(hunted, catchUp, journeyIn(hunted).pursuers[0], [1, 1]);
  expect(journeyIn(finish(fight(campaign), outcome))).toMatchObject({ pursuers: [], plunder: owed });
});

describe("a fight with Agents", () => {
  const indebted = () => {
    const campaign = at([]);
    campaign.characters.ada.ledger = aCharacter("ada", { debt: 100 }).ledger;
    return campaign;
  };
  const caught = () => {
    const { campaign } = play(indebted(), sendAgents, undefined, [2, 2]);
    return fight(play(campaign, endDay, undefined, [3, ...Array(24).fill(1)]).campaign);
  };

  test("won, brings no more for 30 days", () => {
    expect(foesIn(caught()).map((slug) => slug.split("-")[0])).toEqual(Array(4).fill("agent"));
    const campaign = finish(caught(), {});
    const journey = journeyIn(campaign);
    const party = partyIn(campaign);
    expect([journey.pursuers, journey.encounters, party?.agentsOn]).toEqual([[], [], 2 + 30]);
  });

  test("fled from, leaves the rest on the party's heels", () => {
    const after = finish(caught(), { winner: "enemies", survivors: ["agent-footman"] });
    expect(journeyIn(after)).toMatchObject({ pursuers: [{ count: 1, at: north(1) }], encounters: [] });
  });

  test("lost, ends in the nearest settlement", () => {
    const after = finish(
      caught(),
      { winner: "enemies", survivors: ["agent-footman"], ransomed: ["ada"] },
      FOUNDING,
    );
    expect(journeyIn(after)).toMatchObject({ pursuers: [], at: ORIGIN });
  });
});

test("what is won from woodsmen is plunder only if they were extorted", () => {
  const meet = (reaction) => play(onTheMap(), meetTravelers, {}, [5, 1, 1, reaction]).campaign;
  const extorted = answer(meet(4), { answer: "extort" }, seededDice(1)).campaign;
  expect(journeyIn(finish(extorted, { loot: 64 })).plunder).toBe(64);
  expect(journeyIn(finish(fight(meet(3)), { loot: 64 })).plunder).toBe(0);
});

test("predators that flee Cursed Soil no longer bar the way", () => {
  const both = at([lair("serpent"), wolves()], [1, 4, 2, 1]);
  expect(journeyIn(both).encounters.map(({ kind }) => kind)).toEqual(["lair", "predators"]);
  expect(journeyIn(finish(fight(both), { cursedSoil: true })).encounters).toEqual([]);
});

test("the chronicle tells of a fight before a death in it", () => {
  const outcome = { winner: "players", how: "broke" } as const;
  // The fallen live on 4+, and the loser escapes on 3+.
  const { campaign } = aFight({ ann: {}, al: { stamina: 0 } }, { bo: {} }, { outcome })
    .play(rollAftermath, {}, [1, 3])
    .play(applyAftermath, {});
  expect(entriesOf(campaign.chronicle).map(({ kind }) => kind)).toEqual(["fight.players", "fate.dead"]);
});
