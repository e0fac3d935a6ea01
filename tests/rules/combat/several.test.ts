import { describe, expect, test } from "vitest";
import { focusedOn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { whyFightBlocks } from "../../../src/rules/campaign/busy.ts";
import { newCombatant } from "../../../src/rules/campaign/combatant.ts";
import { isFightingNow, newFight } from "../../../src/rules/campaign/fight.ts";
import { focusFor } from "../../../src/rules/campaign/focus.ts";
import { newParty } from "../../../src/rules/campaign/party.ts";
import { endFight, startFight } from "../../../src/rules/combat/live/conduct.ts";
import { addGroup, joinFight, prepareFight } from "../../../src/rules/combat/live/joining.ts";
import { clearFight, removeFromFights } from "../../../src/rules/combat/live/leaving.ts";
import { runEnemies } from "../../../src/rules/combat/live/run.ts";
import { compareTurns, turnAmong } from "../../../src/rules/combat/view/turn-order.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { unknownActors } from "../../../src/rules/secrets/actors.ts";
import { gateCard } from "../../../src/rules/secrets/cards.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { aCharacter } from "../playing.ts";
import { aFight, Table } from "./fighting.ts";

/** Ann is fighting Bo. Cy is in a party of his own. */
function twoParties(): Table {
  const table = aFight({ ann: {} }, { bo: {} });
  table.campaign.characters.cy = aCharacter("cy");
  table.campaign.parties = { first: newParty("first", ["ann"]), second: newParty("second", ["cy"]) };
  table.campaign.focus = { party: "first", fight: "fight" };
  return table;
}

/** The GM also prepares a fight, with two guards and these characters, and is left looking at it. */
function prepared(...characters: string[]): Table {
  const table = twoParties().play(prepareFight, undefined);
  table.play(addGroup, { group: "guards" }, seededDice(1));
  for (const who of characters) table.play(joinFight, { who });
  return table;
}

const player = (seesScene: boolean) => ({
  id: "player",
  owns: (who: string) => who === "cy",
  sees: () => true,
  seesFight: () => seesScene,
});

describe("a creature is in at most one fight that has started", () => {
  const taken = { reason: "inAnotherFight", who: "ann" };

  test("no way of starting gets around it", () => {
    const table = prepared("ann");
    expect(table.refusal(startFight, undefined)).toEqual(taken);
    expect(table.refusal(runEnemies, {}, Array(50).fill(1))).toEqual(taken);
    expect(table.refusal(endFight, { winner: "players" })).toEqual(taken);
  });

  test("nor does joining late", () => {
    const table = prepared("cy").play(startFight, undefined);
    expect(table.refusal(joinFight, { who: "ann" })).toEqual(taken);
  });

  test("the second can start once the first is put away", () => {
    const table = prepared("ann");
    const { fight } = table.campaign.focus;
    table.campaign = focusedOn(table.campaign, { fight: "fight" });
    table.campaign = focusedOn(table.play(clearFight, undefined).campaign, { fight });
    expect(table.play(startFight, undefined).fight).toMatchObject({ round: 1, prepared: false });
  });

  test("one who has died since it was prepared must be removed first", () => {
    const table = prepared("cy");
    table.campaign.characters.cy.fate = "dead";
    expect(table.refusal(startFight, undefined)).toEqual({ reason: "cannotJoin", who: "cy" });
  });
});

describe("which fight is meant", () => {
  const focusOf = (campaign: Campaign, names: string[], party = "first") =>
    focusFor(campaign, names, { party });

  test("a prepared fight is nobody's, and holds nobody up", () => {
    const { campaign } = prepared("ann", "cy");
    expect(focusOf(campaign, ["cy"])).toEqual({ party: "second", fight: "" });
    expect(focusOf(campaign, ["ann"], "second")).toEqual({ party: "first", fight: "fight" });
    expect(whyFightBlocks(campaign, ["cy"])).toBeUndefined();
    expect([isFightingNow(campaign, "ann"), isFightingNow(campaign, "cy")]).toEqual([true, false]);
  });

  test("each party has its own, and each fight its party", () => {
    const { campaign, fight } = prepared("cy").play(startFight, undefined);
    expect(focusOf(campaign, [], "second").fight).toBe(fight.id);
    expect(focusOf(campaign, [fight.id, "ann"])).toEqual({ party: "second", fight: fight.id });
  });

  test("a group met by the other party opens a second fight", () => {
    const table = twoParties();
    table.campaign.focus = focusOf(table.campaign, [], "second");
    table.play(addGroup, { group: "guards", party: true }, seededDice(1));
    const sizes = Object.values(table.campaign.fights).map(
      ({ combatants }) => Object.keys(combatants).length,
    );
    expect(sizes).toEqual([2, 3]);
  });
});

describe("a prepared fight on a scene that players cannot see", () => {
  test("is unknown, and so are its foes, but its characters are not", () => {
    const { campaign, fight } = prepared("ann", "cy");
    const known = knownTo(campaign, player(false));
    expect(Object.keys(known.fights)).toEqual(["fight"]);
    expect(unknownActors(campaign, known).map((who) => campaign.foes[who]?.slug)).toEqual(["guard", "guard"]);
    expect(Object.keys(knownTo(campaign, player(true)).fights)).toEqual(["fight", fight.id]);
  });

  test.each([
    ["adding a group", addGroup, { group: "guards" }, true],
    ["adding their own character", joinFight, { who: "cy" }, true],
    ["clearing it", clearFight, undefined, true],
    ["starting it", startFight, undefined, false],
  ])("keeps the card of %s from them, or not", (_name, rule, choice, isKept) => {
    const table = prepared();
    const before = table.campaign;
    const { campaign: after, events } = table.play(rule, choice, seededDice(2));
    const deed = { before, after, events, subject: choice?.who ?? "", faces: [] };
    expect(gateCard(deed, [player(false)]).shutOut).toEqual(isKept ? ["player"] : []);
    expect(gateCard(deed, [player(true)]).shutOut).toEqual([]);
  });
});

describe("deleting a fight's scene", () => {
  const loss = { losses: [{ fight: "fight", tokens: ["ann", "bo"], fighters: [], losesScene: true }] };

  test("clears it", () => {
    expect(twoParties().play(removeFromFights, loss).campaign.fights).toEqual({});
  });

  test("leaves an aftermath that is still to come", () => {
    const table = twoParties().play(endFight, { winner: "players" }).play(removeFromFights, loss);
    expect(Object.keys(table.fight.combatants)).toEqual(["ann", "bo"]);
  });
});

describe("Foundry's turn", () => {
  const fight = { ...newFight("fight"), round: 1 };
  const taker = (field, more = {}, hidden = false) => ({
    standing: { ...newCombatant("", "players", field), ...more },
    hidden,
    isDefeated: false,
  });

  test("is 0 at the start, even if someone hidden stands before", () => {
    const [lurker, seen] = [taker("far", {}, true), taker("short", { called: true })];
    const turns = [lurker, seen].sort((a, b) => compareTurns(fight, a, b));
    expect([turns.indexOf(seen), turnAmong(fight, turns, null)]).toEqual([0, 0]);
    expect(turnAmong({ ...fight, round: 0 }, turns, null)).toBeNull();
  });

  test("stays where it was while a blow waits, and after the end, but never on the hidden", () => {
    const turns = [taker("far", { pending: {} }), taker("short", { acted: 1 }), taker("far", {}, true)];
    expect(turnAmong(fight, turns, 1)).toBe(1);
    const over = { ...fight, outcome: { winner: null, how: "called" } };
    expect([turnAmong(over, turns, 1), turnAmong(over, turns, 2)]).toEqual([1, 0]);
  });
});
