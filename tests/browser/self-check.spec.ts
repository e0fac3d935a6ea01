import { RULE_SETTINGS } from "../../src/rules/core/settings.ts";
import { openAtlas } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { seedDice } from "./support/dice.ts";
import { idOf, must, ORIEL, worldOf } from "./support/party.ts";
import adventure from "../../src/apps/regions/the-cold-kiln.json" with { type: "json" };
import { expect, test, type Tab } from "./support/table.ts";

test.use({ odds: true });

/** Every document and setting, the files in the world's folder, and what the user is looking at. */
const allOf = async (tab: Tab) => ({
  ...(await worldOf(tab)),
  ...(await tab.evaluate(() => ({
    others: [...game.tables, ...game.users].map((document) => document.toObject()),
    stored: game.settings.storage
      .get("world")
      .contents.flatMap(({ key }) => (key === "core.time" ? [] : key)),
    settings: [...game.settings.settings.values()].map(({ namespace, key }) => [
      key,
      game.settings.get(namespace, key),
    ]),
    files: practiceTable.files,
    viewed: canvas.scene?.id,
    sidebar: [ui.sidebar.tabGroups.primary, ui.sidebar.expanded],
    windows: [...document.querySelectorAll(".application")].map(({ id }) => id).sort(),
  }))),
});

async function selfCheck(gm: Tab, table): Promise<string> {
  await seedDice(gm, 1);
  await table.settled();
  const before = await allOf(gm);
  const report = await gm.evaluate(() => game.system.api.selfCheck());
  await table.settled();
  expect.soft(await allOf(gm), report).toEqual(before);
  return report;
}

test("on v13, the self-check passes in an empty world, and leaves nothing behind", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, screen: "bare" });
  expect(await selfCheck(gm, table)).toMatch(/: [1-9]\d+ passed, 0 failed/);
});

test("on v14, it puts back a campaign with every setting on, also after a step that fails", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 14, world: "sample", screen: "bare" });
  await seedDice(gm, 1);
  await must(gm, "startAdventure", { text: JSON.stringify(adventure) });
  await must(gm, "splitParty", { members: [await idOf(gm, ORIEL)] });
  const atlas = await openAtlas(gm);
  await button(atlas, "Make scene").click();
  await button(gm.dialog, "The whole explored map").click();
  await gm.waitForFunction(() => canvas.scene?.name === "The known world");
  await gm.setRollMode("blind");
  await gm.evaluate(
    async (keys) => {
      for (const window of foundry.applications.instances.values()) if (window.hasFrame) await window.close();
      for (const key of keys) await game.settings.set("curved-sword", key, true);
      await Item.create({ name: "Lamp", type: "gear" }, { renderSheet: true });
      // A module's veto of the last thing that one step does.
      Hooks.on("curvedSword.preCommand", (name) => name !== "removeJob");
    },
    [...RULE_SETTINGS, "narrateFirst", "autoRunEnemies", "keepScene"],
  );
  const report = await selfCheck(gm, table);
  expect(report.match(/^FAIL.*/gm)).toEqual([
    expect.stringMatching(/removeJob was refused: A module stopped that\.$/),
  ]);
});
