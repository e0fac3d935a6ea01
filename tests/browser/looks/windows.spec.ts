// A walk through every window, dialog and kind of card, in a world of long names and full packs.
import { readdirSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, test, type Tab } from "../support/table.ts";
import { breachesIn } from "./axe.ts";
import { clippedText, faintText } from "./measure.ts";
import { LONG, type Look } from "./steps.ts";
import { asPlayer } from "./tours/player.ts";

test.use({ odds: true });

test.use({ viewport: { width: 1366, height: 768 } });

async function faultsIn(tab: Tab, shown: Locator): Promise<string[]> {
  await expect(shown.first()).toBeVisible();
  await tab.evaluate(async () => void (await Promise.all([practiceTable.settled(), document.fonts.ready])));
  return [
    ...(await shown.evaluateAll(clippedText, LONG)),
    ...(await shown.evaluateAll(faintText)),
    // axe measures contrast in one theme only, and slowly.
    ...(await breachesIn(shown, ["color-contrast"])),
  ];
}

async function faultsOn(tab: Tab, tour: (look: Look) => Promise<void>): Promise<string[]> {
  await tab.evaluate(async () => void (await game.settings.set("table", "fontSize", "24")));
  const faults = new Set<string>();
  await tour(async (view, shown) => {
    for (const fault of await faultsIn(tab, shown)) faults.add(`${view}: ${fault}`);
  });
  return [...faults];
}

/** Files of `tours/`. Those in a row share a world, since a new tab costs as much as a short tour. */
const WALKS = [
  ["character", "things"],
  ["road"],
  ["fight"],
  ["story", "jobs", "people", "painting", "deciding"],
  ["living", "places"],
];

async function clearScreen(gm: Tab): Promise<void> {
  await gm.settled();
  await gm.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame && app.element.matches(".curved-sword")) await app.close();
    await ChatMessage.deleteDocuments([], { deleteAll: true });
  });
}

test("every tour is taken", () => {
  const tours = readdirSync(new URL("tours", import.meta.url)).map((file) => file.replace(".ts", ""));
  expect([...WALKS.flat(), "player"].toSorted()).toEqual(tours.toSorted());
});

for (const names of WALKS) {
  test(`${names.join(", ")}: all can be read, in both themes and at the largest font size`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { world: "sample" });
    for (const name of names) {
      const { tour } = await import(`./tours/${name}.ts`);
      expect.soft(await faultsOn(gm, (look) => tour(gm, look)), name).toEqual([]);
      await clearScreen(gm);
    }
  });
}

test("so can all that a player sees, on v13", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const player = await table.open("player1");
  expect(await faultsOn(player, (look) => asPlayer(player, gm, look))).toEqual([]);
  await table.settled();
});

test("those checks find each kind of fault", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(() =>
    document.body.insertAdjacentHTML(
      "afterbegin",
      `<div id="bad" class="curved-sword" style="color: var(--cs-text); background: var(--cs-surface)">
        <p class="cs-clip" style="width: 2em">Halberd</p>
        <p class="low" style="height: 0.5em; overflow: hidden">Mace</p>
        <p style="width: 2em; overflow-wrap: anywhere">Crossbow</p>
        <p style="color: #222">Sling</p>
        <button></button>
      </div>`,
    ),
  );
  expect(await faultsIn(gm, gm.locator("#bad"))).toEqual([
    '"Halberd" is too wide for .cs-clip',
    '"Mace" is too tall for .low',
    '"Crossbow" is broken in "Crossbow"',
    '"Sling" is faint in dark on light',
    expect.stringMatching(/^button-name/),
  ]);
});
