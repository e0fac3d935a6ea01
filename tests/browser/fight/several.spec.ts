import { button } from "../support/button.ts";
import { idOf, must, ORIEL, run, TEODAR } from "../support/party.ts";
import { expect, test, usually, type Tab } from "../support/table.ts";
import { addFoe, enter, fighter, marker, row, rowNames } from "./arena.ts";

const list = (tab: Tab) => tab.tracker.getByRole("group", { name: "Fights" }).getByRole("button");
const title = (tab: Tab) => tab.tracker.locator("h2");
const sceneOf = (tab: Tab) => expect.poll(() => tab.evaluate(() => game.scenes.viewed?.name));
const count = (tab: Tab, collection: string) => tab.evaluate((name) => game[name].size, collection);
const cardsFor = (tab: Tab) => tab.evaluate(() => game.messages.filter(({ visible }) => visible).length);
const lastAction = (tab: Tab) => tab.evaluate(() => game.messages.contents.at(-1).id);

for (const version of usually(14)) {
  test(`v${version}: fights are prepared ahead, and two are fought at once`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const teodar = await enter(gm, TEODAR, "middle");
    await addFoe(gm, "Ruffian", "short", ["mace"]);
    await must(gm, "startFight");
    const [one, two] = [await table.open("player1"), await table.open("player2")];
    await expect(title(one)).toHaveText("Round 1");
    await expect(list(gm)).toHaveCount(0);

    await test.step("players see nothing of a prepared fight", async () => {
      const cards = await cardsFor(two);
      await button(gm.tracker, "More").click();
      await button(gm.dialog, "Prepare a fight").click();
      await sceneOf(gm).toBe("Battlefield 2");
      await must(gm, "addGroup", { group: "guards" });
      await enter(gm, ORIEL, "far");
      await enter(gm, TEODAR, "middle");
      await expect(list(gm)).toHaveText([/Battlefield Round 1/, /Guards · Battlefield 2 Prepared/]);
      expect(await gm.axe(gm.tracker)).toEqual([]);
      await table.settled();
      expect(await cardsFor(two)).toBe(cards);
      await expect(list(two)).toHaveCount(0);
      await expect(rowNames(two)).toHaveText([TEODAR, "Ruffian"]);
    });

    await test.step("nobody is in two that have started, and each player is taken to their own", async () => {
      expect((await run(gm, "startFight")).refusal).toEqual({ reason: "inAnotherFight", who: teodar });
      await must(gm, "leaveFight", { combatants: [(await fighter(gm, TEODAR)).id] });
      await button(gm.tracker, /^Start/).click();
      await sceneOf(two).toBe("Battlefield 2");
      await expect(rowNames(two)).toContainText([ORIEL]);
      await sceneOf(one).toBe("Battlefield");
      await expect(rowNames(one)).toHaveText([TEODAR, "Ruffian"]);
      await two.restart();
      await two.sidebar("combat");
      await sceneOf(two).toBe("Battlefield 2");
    });

    await test.step("each has its own round and its own undo", async () => {
      const { id } = await must(one, "pass", { who: teodar });
      await must(gm, "nextRound");
      await expect(title(two)).toHaveText("Round 2");
      await expect(title(one)).toHaveText("Round 1");
      await must(one, "undo", { id });
      await expect(marker(one)).toHaveText(TEODAR);
    });

    await test.step("each has its own aftermath", async () => {
      await must(gm, "endFight", { winner: null });
      await list(gm).first().click();
      await sceneOf(gm).toBe("Battlefield");
      await expect(title(gm)).toHaveText("Round 1");
      await button(two.tracker, /Aftermath/).click();
      await button(two.locator("#curved-sword-aftermath"), /^Apply/).click();
      await sceneOf(two).toBe("Battlefield");
      await expect(list(gm)).toHaveCount(0);
      await expect(title(gm)).toHaveText("Round 1");
      await table.settled();
      for (const player of [one, two]) await player.leave();
    });

    await test.step("undo brings no fight back while one of its fighters is in another", async () => {
      const closing = await lastAction(gm);
      const joined = await must(gm, "joinFight", { who: await idOf(gm, ORIEL) });
      expect((await run(gm, "undo", { id: closing })).refusal).toMatchObject({ reason: "inAnotherFight" });
      await must(gm, "undo", { id: joined.id });
    });

    await test.step("add-to-combat on another scene makes another fight, which goes with that scene", async () => {
      await gm.evaluate(async () => void (await (await Scene.create({ name: "Ford" })).view()));
      await sceneOf(gm).toBe("Ford");
      await gm.evaluate(async () => {
        const token = await game.actors.getName("Ruffian").getTokenDocument({ x: 1000, y: 1000 });
        const made = await game.scenes.viewed.createEmbeddedDocuments("Token", [token.toObject()]);
        await TokenDocument.createCombatants(made);
      });
      await expect(list(gm)).toHaveText([/Round 1/, /Ford Prepared/]);
      await expect(rowNames(gm)).toHaveText(["Ruffian"]);
      await gm.evaluate(async () => void (await game.scenes.getName("Ford").delete()));
      await expect(list(gm)).toHaveCount(0);
      await table.settled();
      expect([await count(gm, "combats"), await count(gm, "scenes")]).toEqual([1, 2]);
      await must(gm, "undo", { id: await lastAction(gm) });
      await expect(list(gm)).toHaveText([/Round 1/, /Ford Prepared/]);
    });

    await test.step("a foe's actor is deleted by a command, in every fight", async () => {
      await addFoe(gm, "Lookout", "far", ["sling"]);
      await gm.evaluate(async () => void (await game.actors.getName("Ruffian").delete()));
      await expect(rowNames(gm)).toHaveText(["Lookout", TEODAR]);
      await table.settled();
      expect(await gm.evaluate(() => game.combats.map(({ combatants }) => combatants.size))).toEqual([2, 0]);
      await must(gm, "undo", { id: await lastAction(gm) });
      await expect(row(gm, "Ruffian")).toBeVisible();
    });

    await test.step("a downed character's new token is theirs in the fight", async () => {
      await enter(gm, ORIEL, "far");
      await gm.evaluate(async (name) => {
        await game.actors.getName(name).update({ "system.stamina.value": 0 });
        await game.scenes.viewed.tokens.getName(name).delete();
      }, ORIEL);
      await expect(gm.token(ORIEL)).toHaveCount(0);
      await gm.evaluate(async (name) => {
        const token = await game.actors.getName(name).getTokenDocument({ x: 700, y: 500 });
        await game.scenes.viewed.createEmbeddedDocuments("Token", [token.toObject()]);
      }, ORIEL);
      await expect.poll(async () => (await fighter(gm, ORIEL)).column).toBe(0);
    });
  });
}

for (const version of usually(13)) {
  test(`v${version}: combat modules hear of each turn once, and of nobody hidden`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const oriel = await enter(gm, ORIEL, "middle");
    await addFoe(gm, "B", "middle", ["spear"]);
    await addFoe(gm, "C", "short", ["mace"]);
    await addFoe(gm, "Lurker", "far", ["sling"], { hidden: true });
    const player = await table.open("player2");
    await table.settled();
    await gm.evaluate(() => {
      window.heard = [];
      for (const hook of ["combatStart", "combatTurn", "combatRound"])
        Hooks.on(hook, (_combat, { round, turn }) => void heard.push(`${hook} ${round} ${turn}`));
    });
    await player.evaluate(() => {
      Object.assign(window, { updates: [], changes: [] });
      Hooks.on("updateCombat", (combat, { round, turn }) => {
        if (turn !== undefined) updates.push([round ?? null, turn, combat.combatant.name]);
      });
      Hooks.on("combatTurnChange", (combat) => void changes.push(combat.combatant.name));
    });
    for (const [place, name] of ["startFight", "nextTurn", "nextTurn", "nextTurn"].entries()) {
      await must(name === "nextTurn" && place === 1 ? player : gm, name);
      // The GM's Next Turn passes first for whoever is hidden, which is no turn for a module.
      if (place === 1) await must(gm, "nextTurn");
      await expect.poll(() => player.evaluate(() => changes.length)).toBe(place + 1);
    }
    // Round 2 runs outward from Short, so C acts twice running.
    expect(await player.evaluate(() => [updates, changes])).toEqual([
      [
        [1, 0, ORIEL],
        [null, 1, "B"],
        [null, 2, "C"],
        [2, 0, "C"],
      ],
      [ORIEL, "B", "C", "C"],
    ]);
    expect(await gm.evaluate(() => heard)).toEqual([
      "combatStart 1 0",
      "combatTurn 1 1",
      "combatTurn 1 2",
      "combatRound 2 0",
    ]);

    await test.step("initiative is the step, and is not rolled", async () => {
      const initiatives = await gm.evaluate(async () => {
        await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
        await game.combat.resetAll();
        return game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
      });
      expect(initiatives).toEqual(["C 2", `${ORIEL} 3`, "B 4", "Lurker 6"]);
    });

    await test.step("a turn that passes by hand is stored, and someone always has the marker", async () => {
      await must(gm, "joinFight", { who: await idOf(gm, TEODAR), field: "middle" });
      await gm.evaluate(
        async () => void (await game.combat.combatant.actor.update({ "system.stamina.value": 0 })),
      );
      await expect.poll(() => player.evaluate(() => updates.at(-1))).toEqual([null, 1, ORIEL]);
      await must(gm, "endFight", { winner: "players" });
      await table.settled();
      expect(await player.evaluate(() => game.combat.combatant.actorId)).toBe(oriel);
    });
  });
}
