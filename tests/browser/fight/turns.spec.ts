import { button } from "../support/button.ts";
import { idOf, must, ORIEL, run, TEODAR } from "../support/party.ts";
import { expect, test, type Tab } from "../support/table.ts";
import { addFoe, AT, BRANNOCH, enter, fighter, marker, row, rowNames, setStamina, step } from "./arena.ts";

const call = (tab: Tab, method: string) =>
  tab.evaluate(async (name) => void (await game.combat[name]()), method);

/** Whose turn Foundry thinks it is. */
const current = (tab: Tab) => tab.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`);

test("Foundry's own turn buttons follow the accordion", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const oriel = await enter(gm, ORIEL, "far");
  await addFoe(gm, "B", "middle", ["spear"]);
  await addFoe(gm, "C", "short", ["mace"]);
  const player = await table.open("player2");
  await table.settled();
  await player.evaluate(async () => {
    await game.combat.tellTurn();
    window.told = [];
    Hooks.on("combatTurnChange", ({ combatants }, _prior, { round, combatantId }) =>
      told.push(`${round} ${combatants.get(combatantId).name}`),
    );
  });
  await call(gm, "startCombat");

  await test.step("the turn marker, modules and a popped-out tracker follow", async () => {
    await player.locator('#sidebar-tabs [data-panel="combat"]').click({ button: "right" });
    const popout = player.locator("#combat-popout");
    for (const [name, move] of [[ORIEL, "nextTurn"], ["B", "previousTurn"], [ORIEL]]) {
      await expect(player.locator("#stage .marked")).toHaveAccessibleName(name);
      await expect(popout.locator(".combatant.active")).toContainText(name);
      if (move) await call(gm, move);
    }
    expect(await player.evaluate(() => told)).toEqual([`1 ${ORIEL}`, "1 B", `1 ${ORIEL}`]);
    await popout.locator('[data-action="close"]').click();
  });

  const turns = async (count: number) => {
    const seen = [];
    for (let turn = 0; turn < count; turn++) seen.push(await current(gm).finally(() => call(gm, "nextTurn")));
    return seen;
  };
  expect(await turns(3)).toEqual([`1 ${ORIEL}`, "1 B", "1 C"]);
  await call(gm, "previousTurn");
  expect(await turns(3)).toEqual(["1 C", "2 C", "2 B"]);

  await test.step("a player ends the round with two GMs online, and poison bites once", async () => {
    const second = await table.open("gm2");
    await gm.evaluate(async (id) => void (await game.actors.get(id).toggleStatusEffect("poisoned")), oriel);
    await expect(row(player, ORIEL)).toContainText("Poisoned");
    await call(player, "nextTurn");
    await table.settled();
    expect(await current(player)).toBe(`3 ${ORIEL}`);
    await expect.poll(() => fighter(gm, ORIEL)).toMatchObject({ stamina: 2, statuses: ["poisoned"] });
    await call(gm, "previousTurn");
    await call(player, "nextTurn");
    await expect.poll(() => fighter(gm, ORIEL)).toMatchObject({ stamina: 2 });
    await second.leave();
    await must(gm, "setCondition", { who: oriel, condition: "poisoned", on: false });
  });

  await test.step("a player's drag is their action, and the GM's is free", async () => {
    await player.drag(player.token(ORIEL), { x: AT.short, y: 1150 });
    await expect(player.notifications.last()).toContainText("only as far as Middle");
    await player.drag(player.token(ORIEL), { x: AT.middle, y: 1150 });
    await expect(marker(player)).toHaveText("B");
    await expect(step(gm.tracker, "players", "middle")).toContainText(/Oriel.*Has acted/s);
    expect(
      await gm.evaluate((name) => [canvas.scene.tokens.getName(name)].map(({ x, y }) => [x, y]), ORIEL),
    ).toEqual([[400, 1100]]);
    await call(player, "nextTurn");
    await expect(player.notifications.last()).toHaveText("Only its owner or the GM can do that.");

    await gm.drag(row(gm, "B").locator(".cs-portrait"), step(gm.tracker, "enemies", "far"));
    await expect.poll(async () => (await fighter(player, "B")).column).toBe(5);
    await gm.drag(gm.token("B"), { x: AT.theirMiddle, y: 650 });
    await expect(step(player.tracker, "enemies", "middle")).toContainText(/B.*Has not acted/s);
    expect(await turns(3)).toEqual(["3 B", "3 C", "4 C"]);
    await player.leave();
  });

  await test.step("latecomers and leavers move nobody's turn", async () => {
    await call(gm, "nextTurn");
    expect(await current(gm)).toBe("4 B");
    await gm.evaluate(
      async (name) => void (await canvas.scene.tokens.getName(name).toggleCombatant()),
      BRANNOCH,
    );
    await expect(step(gm.tracker, "players", "short")).toContainText(BRANNOCH);
    await addFoe(gm, "D", "far", ["sling"]);
    await must(gm, "leaveFight", { combatants: [(await fighter(gm, "C")).id] });
    expect(await turns(4)).toEqual(["4 B", "4 D", `4 ${BRANNOCH}`, "5 D"]);
  });

  await test.step("the downed and the deleted are passed over, and the fight can end", async () => {
    await addFoe(gm, "E", "far", ["sling"]);
    await setStamina(gm, 0, ORIEL);
    await expect(marker(gm)).toHaveText("B");
    await expect.poll(async () => (await fighter(gm, ORIEL)).statuses).toEqual(["downed"]);
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("B").delete();
      await game.actors.getName("E").delete();
    });
    await table.settled();
    await gm.restart();
    await expect(rowNames(gm)).toHaveText(["D", ORIEL, BRANNOCH]);
    await expect(marker(gm)).toHaveText(BRANNOCH);
    await setStamina(gm, 0, "D");
    await expect(gm.tracker.locator("h2")).toHaveText("Victory");
    expect((await run(gm, "nextTurn")).refusal).toEqual({ reason: "fightOver" });
  });
});

test("add-to-combat works on a GM's own map", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  await gm.evaluate(async (teodar) => {
    const scene = await Scene.create({ name: "Ford", active: true });
    const footman = await game.actors.importFromCompendium(
      game.packs.get("curved-sword.foes"),
      "footman000000000",
    );
    const placed = [
      [footman, -1],
      [footman, 1],
      [game.actors.getName(teodar), 1],
    ];
    const data = placed.map(async ([actor, disposition], place) =>
      (await actor.getTokenDocument({ x: 1000 + place * 100, y: 1000, disposition })).toObject(),
    );
    practiceTable.scriptDice(Array(9).fill(1));
    await TokenDocument.createCombatants(
      await scene.createEmbeddedDocuments("Token", await Promise.all(data)),
    );
  }, TEODAR);
  await expect(step(gm.tracker, "enemies", "short").locator(".cs-fighter-name")).toHaveText(["Footman"]);
  await expect(step(gm.tracker, "players", "short").locator(".cs-fighter-name")).toHaveText(["Footman 2"]);
  await expect(step(gm.tracker, "players", "middle").locator(".cs-fighter-name")).toHaveText([TEODAR]);
  await expect
    .poll(() => fighter(gm, "Footman"))
    .toMatchObject({ items: ["Medium Armor", "Curved Sword", "Shield"] });

  // A character is the same on every scene, and each Footman is its own.
  await setStamina(gm, 2, TEODAR);
  await setStamina(gm, 1, "Footman 2");
  const stamina = await gm.evaluate(
    (teodar) =>
      [
        ...game.scenes.map(({ tokens }) => tokens.getName(teodar).actor),
        ...canvas.scene.tokens.contents.slice(0, 2).map(({ actor }) => actor),
        game.actors.getName("Footman"),
      ].map(({ system }) => system.stamina.value),
    TEODAR,
  );
  expect(stamina).toEqual([2, 2, 3, 1, 3]);

  await button(gm.tracker, "Add group").click();
  await button(gm.dialog, "One foe").click();
  await button(gm.dialog, "Guard").click();
  await expect(row(gm, "Guard")).toBeVisible();
  await gm.drag((await gm.sidebar("actors")).getByText("Footman", { exact: true }), { x: 2000, y: 2500 });
  await expect(gm.token("Footman")).toHaveCount(2);
  await gm.sidebar("combat");
  await expect(rowNames(gm)).toHaveCount(4);
  await must(gm, "placeFighter", { who: await idOf(gm, TEODAR), field: "far" });
  const scene = () =>
    gm.evaluate(() => [canvas.scene.name, canvas.scene.tokens.size, canvas.scene.tokens.contents[2].x]);
  expect(await scene()).toEqual(["Ford", 5, 1200]);
  await gm.evaluate(async () => void (await Combat.create({})));
  const fights = gm.tracker.getByRole("group", { name: "Fights" }).getByRole("button");
  await expect(fights).toHaveText([/Fight 1 · Ford/, /Fight 2 · Ford/]);
  await must(gm, "clearFight");
  await expect(rowNames(gm)).toHaveCount(4);
  expect((await run(gm, "addGroup", { group: "guards", size: 197 })).refusal).toEqual({
    reason: "fightFull",
    limit: 200,
  });

  // Undoing Foundry's add-to-combat takes its combatant away too.
  await gm.evaluate(async () => void (await canvas.scene.tokens.contents.at(-1).toggleCombatant()));
  await expect(gm.lastCard).toContainText("Footman 3");
  await button(gm.lastCard, "Undo").click();
  await expect.poll(() => gm.evaluate(() => game.combat.combatants.size)).toBe(4);

  await gm.evaluate(() => void game.combat.endCombat());
  await button(gm.dialog, /^Clear the field/).click();
  await expect(gm.tracker.locator("h2")).toHaveText("No fight");
  expect(await scene()).toEqual(["Ford", 5, 1200]);
});
