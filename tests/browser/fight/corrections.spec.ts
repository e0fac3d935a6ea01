import { button } from "../support/button.ts";
import { must, ORIEL, run, TEODAR, worldOf } from "../support/party.ts";
import { rolling } from "../support/road.ts";
import { expect, test, usually, type Tab } from "../support/table.ts";
import {
  addFoe,
  AT,
  BRANNOCH,
  enter,
  fighter,
  give,
  marker,
  misses,
  PELL,
  row,
  rowNames,
  setStamina,
} from "./arena.ts";

const deleteToken = (gm: Tab, name: string) =>
  gm.evaluate(async (name) => void (await canvas.scene.tokens.getName(name).delete()), name);

const tokenNames = (gm: Tab) => gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name).sort());

const edit = (gm: Tab, name: string, changes: object) =>
  gm.evaluate(
    async ([name, changes]) => void (await canvas.scene.tokens.getName(name).actor.update(changes)),
    [name, changes],
  );

for (const version of usually(13)) {
  test(`what the GM deletes by hand is a command, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const brannoch = await enter(gm, BRANNOCH, "short");
    const a = await addFoe(gm, "A", "short", ["mace"]);
    for (const name of ["B", "C", "D"]) await addFoe(gm, name, "short", ["mace"]);
    await must(gm, "startFight");

    await test.step("a strike can be undone after another foe's token has gone", async () => {
      await gm.scriptDice(3, 1);
      const { id } = await run(gm, "strike", { who: brannoch, target: a });
      await deleteToken(gm, "B");
      await expect(gm.lastCard).toContainText("B leaves the fight");
      await must(gm, "undo", { id });
      await expect(marker(gm)).toHaveText(BRANNOCH);
      expect(await fighter(gm, "A")).toMatchObject({ stamina: 3 });
    });

    await test.step("but not once a foe has taken the turn that it gave", async () => {
      const { id } = await run(gm, "pass", { who: brannoch });
      await must(gm, "nextTurn");
      expect((await run(gm, "undo", { id })).refusal).toMatchObject({ reason: "undoBlocked" });
    });

    await test.step("a character comes back as they were", async () => {
      await must(gm, "setCondition", { who: brannoch, condition: "poisoned", on: true });
      await deleteToken(gm, BRANNOCH);
      await expect(row(gm, BRANNOCH)).toHaveCount(0);
      await enter(gm, BRANNOCH, "short");
      await expect(row(gm, BRANNOCH)).toContainText("Poisoned");
      expect(await fighter(gm, BRANNOCH)).toMatchObject({ acted: 1, statuses: ["poisoned"] });
    });

    await test.step("a downed foe still counts, and Undo brings its token back", async () => {
      await edit(gm, "A", { "system.stamina.value": 0 });
      await table.settled();
      await deleteToken(gm, "A");
      await expect(gm.lastCard).toContainText("A is off the scene");
      await expect(gm.token("A")).toHaveCount(0);
      await expect(row(gm, "A")).toContainText("Downed");
      await button(gm.lastCard, "Undo").click();
      await expect(gm.token("A")).toHaveCount(1);
      await table.settled();
      await deleteToken(gm, "A");
      await expect(gm.token("A")).toHaveCount(0);
      await table.settled();
      await expect(gm.tracker).toContainText("1 down");
    });

    await test.step("the dead cannot be added", async () => {
      await edit(gm, PELL, { "system.fate": "dead" });
      await gm.evaluate(
        async (name) => void (await canvas.scene.tokens.getName(name).toggleCombatant()),
        PELL,
      );
      await expect(gm.notifications.last()).toContainText("cannot join a fight");
      await expect.poll(() => gm.evaluate(() => game.combat.combatants.size)).toBe(4);
    });

    await test.step("deleting the Combat leaves only the party on the battlefield", async () => {
      await gm.evaluate(async () => void (await game.combat.delete()));
      await expect(gm.lastCard).toContainText("The fight is put away");
      await expect.poll(() => tokenNames(gm)).toEqual([BRANNOCH, ORIEL, TEODAR]);
      await table.settled();
      await button(gm.lastCard, "Undo").click();
      await expect(rowNames(gm)).toHaveText([BRANNOCH, "A", "C", "D"]);
      await table.settled();
    });

    await test.step("a foe with no token has its aftermath, and leaves no actor behind", async () => {
      const actors = await gm.evaluate(() => game.actors.size);
      await must(gm, "endFight", { winner: "players" });
      await gm.scriptDice(...Array(9).fill(1));
      await must(gm, "rollAftermath");
      expect(await gm.evaluate(() => game.combat.system.aftermath.verdicts.map(({ who }) => who))).toContain(
        a,
      );
      await must(gm, "applyAftermath");
      expect(await gm.evaluate(() => game.actors.size)).toBe(actors);
    });

    await test.step("stock foes are filed, and numbered with no gap for the hidden", async () => {
      const uuid = "Compendium.curved-sword.foes.Actor.footman000000000";
      for (const hidden of [true, true, false]) await must(gm, "addFoe", { uuid, field: "short", hidden });
      const seen = () =>
        gm.evaluate(() => game.combat.combatants.filter((one) => !one.hidden).map((one) => one.token.name));
      expect(await seen()).toEqual(["Footman"]);
      const who = await gm.evaluate(() => game.combat.combatants.find((one) => one.hidden).actor.ref);
      await must(gm, "setHidden", { who, hidden: false });
      expect((await seen()).sort()).toEqual(["Footman", "Footman 2"]);
      expect(await gm.evaluate(() => game.actors.getName("Footman").folder.name)).toBe("Foes");
    });
  });
}

test("each foe is its own, but for what its actor gives it, and a card that has outlived its fight harms nobody", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const brannoch = await enter(gm, BRANNOCH, "short");
  await give(gm, brannoch, "shield");
  await misses(gm);
  await must(gm, "addFoe", { uuid: "Compendium.curved-sword.foes.Actor.footman000000000", field: "short" });
  await setStamina(gm, 1, "Footman");
  await gm.drag((await gm.sidebar("actors")).getByText("Footman", { exact: true }), {
    x: AT.theirShort,
    y: 950,
  });
  await expect(gm.token("Footman 2")).toBeVisible();
  await table.settled();
  const [wounded, fresh] = [await fighter(gm, "Footman"), await fighter(gm, "Footman 2")];
  expect([wounded.stamina, fresh.stamina]).toEqual([1, 3]);

  await test.step("a rolled Footman has what the GM left on its actor, and Undo gives back a shield from there", async () => {
    await gm.evaluate(async () => {
      const footman = game.actors.getName("Footman");
      await footman.items.getName("Medium Armor").delete();
      await footman.createEmbeddedDocuments("Item", [
        { name: "Targe", type: "armor", system: { shield: true } },
      ]);
    });
    // A Leader and a Footman, whose weapon is a Spear.
    await rolling(gm, "addGroup", { group: "bandits", size: 2 }, [4, 1, 2, 1]);
    const { who, items } = await fighter(gm, "Footman 3");
    expect(items).toEqual(["Targe", "Spear"]);
    await must(gm, "startFight");
    await gm.scriptDice(6, 1);
    await run(gm, "strike", { who: brannoch, target: who }, { overruled: true });
    const { id } = await must(gm, "breakShield", { who });
    expect((await fighter(gm, "Footman 3")).items).toEqual(["Spear"]);
    await must(gm, "undo", { id });
    expect(await fighter(gm, "Footman 3")).toMatchObject({ items, stamina: 2 });
  });

  await gm.scriptDice(6, 1);
  const { id } = await run(gm, "strike", { who: fresh.who, target: brannoch }, { overruled: true });
  const stale = button(gm.locator(`#chat [data-message-id="${id}"]`), "Break shield");
  await stale.waitFor({ state: "attached" });
  // Only the last 30 cards that look at the world are kept up to date.
  await gm.evaluate(
    async (among) => {
      for (let card = 0; card < 30; card++) await game.system.api.run("requestTest", { among, skill: "law" });
    },
    [brannoch],
  );
  await table.settled();
  await must(gm, "clearFight");
  const { actors } = await worldOf(gm);
  await stale.click();
  await expect(gm.notifications.last()).toContainText(/no fight/i);
  expect((await worldOf(gm)).actors).toEqual(actors);
});
