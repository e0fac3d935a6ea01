import { button } from "../support/button.ts";
import { must, ORIEL, run, worldOf } from "../support/party.ts";
import { expect, test, type Tab } from "../support/table.ts";
import { addFoe, AT, BRANNOCH, enter, fighter, give, marker, PELL, rowNames } from "./arena.ts";

const call = (tab: Tab, method: string) =>
  tab.evaluate(async (name) => void (await game.combat[name]()), method);

const down = (gm: Tab, ...names: string[]) =>
  gm.evaluate(async (all) => {
    const actors = all.map((name) => game.combat.combatants.getName(name).actor);
    await Promise.all(actors.map((actor) => actor.update({ "system.stamina.value": 0 })));
  }, names);

test("the order survives a reload, a step back and the downed, and two GMs begin one round", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  await table.open("gm2");
  await table.open("gm");
  const player = await table.open("player2");
  await enter(gm, ORIEL, "far");
  await addFoe(gm, "B", "middle", ["spear"]);
  await addFoe(gm, "C", "short", ["mace"]);
  await must(gm, "startFight");
  await must(gm, "nextRound");

  await player.restart();
  await expect(rowNames(player)).toHaveText(["C", "B", ORIEL]);
  await expect(marker(player)).toHaveText("C");
  await call(gm, "previousTurn");
  await expect(rowNames(player)).toHaveText([ORIEL, "B", "C"]);
  await expect(marker(player)).toHaveText("C");

  await down(gm, "C");
  await expect(player.tracker.locator("h2")).toHaveText("Round 2");
  await expect(marker(player)).toHaveText("B");

  await call(gm, "nextTurn");
  await expect(marker(player)).toHaveText(ORIEL);
  const cards = await gm.evaluate(() => game.messages.size);
  await call(player, "nextTurn");
  await table.settled();
  expect(await gm.evaluate(() => [game.combat.round, game.messages.size])).toEqual([3, cards + 1]);

  await down(gm, ORIEL, "B");
  await gm.waitForFunction(() => game.combat.system.outcome);
  expect((await run(gm, "nextRound")).refusal).toEqual({ reason: "fightOver" });
});

test("each dropped Footman is its own, and a card that has outlived its fight harms nobody", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");
  const [brannoch, pell] = [await enter(gm, BRANNOCH, "short"), await enter(gm, PELL, "short")];
  await give(gm, brannoch, "shield");
  await gm.evaluate(async () => {
    await game.actors.importFromCompendium(game.packs.get("curved-sword.foes"), "footman000000000");
  });
  const footman = (await gm.sidebar("actors")).getByText("Footman", { exact: true });
  const drop = async (place: number) => {
    await gm.drag(footman, { x: AT.theirShort, y: 350 + 200 * place });
    await gm.waitForFunction((size) => game.combat.combatants.size === size, 2 + place);
  };
  await gm.scriptDice(...Array(20).fill(1));
  for (const place of [1, 2, 3]) await drop(place);
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Footman 2").actor.update({ "system.stamina.value": 1 });
  });
  await drop(4);
  expect(
    await gm.evaluate(() =>
      [
        ...canvas.scene.tokens.filter(({ name }) => /Footman/.test(name)).map(({ actor }) => actor),
        game.actors.getName("Footman"),
      ].map(({ system }) => system.stamina.value),
    ),
  ).toEqual([3, 1, 3, 3, 3]);

  await must(gm, "startFight");
  await gm.scriptDice(6, 1);
  const { who } = await fighter(gm, "Footman");
  const { id } = await run(gm, "strike", { who, target: brannoch }, { overruled: true });
  const stale = button(player.locator(`#chat [data-message-id="${id}"]`), "Break shield");
  await stale.waitFor({ state: "attached" });
  // Only the last 30 cards that look at the world are kept up to date.
  await gm.evaluate(
    async (among) => {
      for (let card = 0; card < 30; card++) await game.system.api.run("requestTest", { among, skill: "law" });
    },
    [pell],
  );
  await table.settled();
  await must(gm, "clearFight");
  await player.sidebar("chat");
  const { actors } = await worldOf(gm);
  await stale.click();
  await expect(player.notifications.last()).toContainText(/no fight/i);
  expect((await worldOf(gm)).actors).toEqual(actors);
});
