import { describe, expect, test } from "vitest";
import { sourceOf, treasureOf } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { applyAftermath } from "../../../src/rules/close-fight.ts";
import { rollAftermath } from "../../../src/rules/combat/aftermath/rolling.ts";
import { strike } from "../../../src/rules/combat/live/actions.ts";
import { takeBlow } from "../../../src/rules/combat/live/choices.ts";
import { endFight, fightOn, retreat, reviewFight } from "../../../src/rules/combat/live/conduct.ts";
import { addGroup, joinFight } from "../../../src/rules/combat/live/joining.ts";
import { clearFight, leaveFight, removeTokens } from "../../../src/rules/combat/live/leaving.ts";
import { place } from "../../../src/rules/combat/live/overrides.ts";
import { runEnemies } from "../../../src/rules/combat/live/run.ts";
import { roundOf } from "../../../src/rules/combat/view/round.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { aCampaign, aCharacter } from "../playing.ts";
import { aDuel, aFight, AT_BO, Table } from "./fighting.ts";

const DOWN = { stamina: 0 };

const enemiesOf = (table: Table) =>
  Object.entries(table.fight.combatants).flatMap(([id, { side }]) => (side === "enemies" ? id : []));

describe("a fight's name and treasure", () => {
  const against = (group, place = "") =>
    new Table(aCampaign([aCharacter("ann")])).play(addGroup, { group, place, party: true }, seededDice(1));

  test("leave with the group that brought them", () => {
    const table = against("serpent-lair");
    const serpent = enemiesOf(table);
    table.play(addGroup, { group: "bandits", size: 2 }, seededDice(1));
    expect([sourceOf(table.fight)?.group, treasureOf(table.fight)]).toEqual(["serpent-lair", [6, 3]]);
    table.play(leaveFight, { combatants: serpent });
    expect(sourceOf(table.fight)?.group).toBe("bandits");
    table.play(endFight, { winner: "players" }).play(rollAftermath, {}, seededDice(1));
    expect(table.fight.aftermath?.treasure.map(({ tier }) => tier)).toEqual([3]);
  });

  test("stay while one of the group does, and come back with it", () => {
    const table = against("bandits");
    const [last = "", ...rest] = enemiesOf(table);
    const who = table.fight.combatants[last]?.creature ?? "";
    expect(treasureOf(table.play(leaveFight, { combatants: rest }).fight)).toEqual([3]);
    expect(treasureOf(table.play(leaveFight, { combatants: [last] }).fight)).toEqual([]);
    expect(treasureOf(table.play(joinFight, { who }, seededDice(1)).fight)).toEqual([3]);
    expect(sourceOf(table.play(place, { who, side: "players", field: "short" }).fight)).toBeNull();
  });

  test("clearing the field says so if its encounter still stands", () => {
    const [met, added] = [against("bandits", "met"), against("bandits")];
    journeyIn(met.campaign).encounters = [{ id: "met" }];
    expect(met.play(clearFight, {}).types).toEqual(["fightCleared", "encounterStands"]);
    expect(added.play(clearFight, {}).types).toEqual(["fightCleared"]);
  });
});

describe("Fight on", () => {
  const broken = () =>
    aFight({ ann: {}, al: {}, amy: {} }, { x: DOWN, y: DOWN, z: {} }).play(reviewFight, {});
  const breakingPoints = ({ campaign }: Table) =>
    Object.values(roundOf(campaign).morale).map(({ breaksAt }) => breaksAt);

  test("after a mistake is mended, keeps the usual breaking points", () => {
    const table = broken();
    table.creature("y").stamina.value = 3;
    expect(table.play(fightOn, {}).types).toEqual(["fightResumed"]);
    expect(breakingPoints(table)).toEqual([2, 2]);
  });

  test("has only the broken side make a last stand, says so, and ends it once that side recovers", () => {
    const table = broken().play(fightOn, {});
    expect(table.events).toContainEqual({ type: "lastStandBegan", side: "enemies" });
    expect(breakingPoints(table)).toEqual([2, 3]);
    table.creature("y").stamina.value = 3;
    expect(breakingPoints(table.play(reviewFight, {}))).toEqual([2, 2]);
    table.creature("y").stamina.value = 0;
    expect(table.play(reviewFight, {}).fight.outcome).toEqual({ winner: "players", how: "broke" });
  });

  test("is refused while a side has nobody standing", () => {
    expect(aDuel({}, DOWN).play(reviewFight, {}).refusal(fightOn, {})).toEqual({ reason: "sideAllDown" });
  });
});

describe("leaving", () => {
  test.each([leaveFight, removeTokens])("whoever comes back is as they were (%o)", (leave) => {
    const ann = { has: ["horse"], acted: 1, poisoned: true, knockedDown: true, field: "middle" } as const;
    const table = aFight({ ann, al: {} }, { bo: {} }).call("al");
    const was = table.of("ann");
    table.play(leave, { combatants: ["ann"] }).play(joinFight, { who: "ann", field: "far" });
    expect(table.of("ann")).toEqual(was);
    expect(table.refusal(strike, AT_BO)).toEqual({ reason: "alreadyActed", who: "ann" });
  });

  test("a downed foe still counts when its token goes, and a standing one does not", () => {
    const table = aFight({ ann: {} }, { w: DOWN, x: {}, y: {}, z: {} });
    table.play(removeTokens, { combatants: ["w", "x"] });
    expect(roundOf(table.campaign).morale.enemies).toMatchObject({ fielded: 3, downed: 1 });
  });

  test("a change by hand that only passes the turn saves nothing", () => {
    const table = aFight({ ann: { field: "far" }, al: {}, amy: {} }, { bo: {} }).call("ann");
    table.creature("ann").stamina.value = 0;
    const before = table.campaign;
    expect(table.play(reviewFight, {}).campaign).toBe(before);
    expect(roundOf(before).acting).toEqual(["al", "amy"]);
  });

  test("one who is removed after the aftermath is rolled does not meet their fate", () => {
    const table = aFight({ ann: {}, al: { stamina: 0 } }, { bo: {} }).play(endFight, { winner: null });
    expect(table.play(rollAftermath, {}, [1]).events).toContainEqual(
      expect.objectContaining({ who: "al", lot: "dies" }),
    );
    table.play(leaveFight, { combatants: ["al"] }).play(applyAftermath, {});
    expect(table.campaign.characters.al.fate).toBe("alive");
  });

  test("a side breaks at once if going over to the other leaves most of it down", () => {
    const table = aFight({ ann: {} }, { bo: { stamina: 0 }, cy: {} });
    table.play(place, { who: "cy", field: "short", side: "players" });
    expect(table.fight.outcome).toEqual({ winner: "players", how: "broke" });
  });

  test("the dead cannot join", () => {
    const table = aDuel({});
    table.campaign.characters.al = { ...aCharacter("al"), fate: "dead" };
    expect(table.refusal(joinFight, { who: "al" })).toEqual({ reason: "cannotJoin", who: "al" });
  });
});

describe("a second click", () => {
  test("on Retreat leaves it declared", () => {
    expect(aDuel({}).play(retreat, {}).play(retreat, {}).fight.retreating).toBe("players");
  });

  test("on an answer does not answer the next blow", () => {
    const mace = { has: ["mace"] };
    const table = aFight({ ann: { has: ["shield"], acted: 1 } }, { bo: mace, cy: mace });
    const answer = { who: "ann", by: "bo" };
    table.play(runEnemies, {}, [3, 1]).play(takeBlow, answer).play(runEnemies, {}, [3, 1]);
    expect(table.refusal(takeBlow, answer)).toEqual({ reason: "nothingPending" });
  });
});
