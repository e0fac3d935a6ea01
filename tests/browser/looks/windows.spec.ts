import type { Locator } from "@playwright/test";
import { expect, test, type Tab } from "../support/table.ts";
import { clippedText, faintText } from "./measure.ts";
import { LONG, TOURS } from "./tour.ts";

test.use({ viewport: { width: 1366, height: 768 } });

async function faultsIn(gm: Tab, shown: Locator): Promise<string[]> {
  await expect(shown.first()).toBeVisible();
  await gm.evaluate(async () => void (await Promise.all([practiceTable.settled(), document.fonts.ready])));
  return [
    ...(await shown.evaluateAll(clippedText, LONG)),
    ...(await shown.evaluateAll(faintText)),
    // axe measures contrast in one theme only, and slowly.
    ...(await gm.axe(shown, ["color-contrast"])),
  ];
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: all can be read, in every theme and at the largest font size`, async ({ table }) => {
    const gm = await table.open("gm", { world: "sample" });
    await gm.evaluate(async () => void (await game.settings.set("table", "fontSize", "24")));
    const faults = new Set<string>();
    await tour(gm, async (view, shown) => {
      for (const fault of await faultsIn(gm, shown)) faults.add(`${view}: ${fault}`);
    });
    expect([...faults]).toEqual([]);
  });
}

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
    '"Sling" is faint in dark on dark',
    expect.stringMatching(/^button-name/),
  ]);
});
