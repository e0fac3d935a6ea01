import { median } from "es-toolkit";
import { report } from "../browser/budget.ts";
import { enter } from "../browser/fight/arena.ts";
import { button } from "../browser/support/button.ts";
import { must, ORIEL } from "../browser/support/party.ts";
import { test, VERSIONS, type Tab } from "../browser/support/table.ts";

/** Oriel, whose crossbow reaches everyone, has the turn against this many guards. */
async function standOff(gm: Tab, guards: number): Promise<void> {
  await enter(gm, ORIEL, "far");
  await must(gm, "addGroup", { group: "guards", size: guards });
  await must(gm, "startFight");
}

/** From the call to render until the new rows are laid out. */
async function redraw(gm: Tab): Promise<number> {
  await gm.locator('cs-odds[aria-busy="false"]').waitFor({ state: "attached" });
  const times = await gm.evaluate(async () => {
    const measured = [];
    for (let turn = 0; turn < 31; turn++) {
      await practiceTable.settled();
      const start = performance.now();
      await ui.combat.render();
      ui.combat.element.getBoundingClientRect();
      measured.push(performance.now() - start);
    }
    return measured;
  });
  return median(times);
}

test("redrawing the tracker with 10 combatants and with 100", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await standOff(gm, 9);
  await redraw(gm);
  const few = await redraw(gm);
  await must(gm, "addGroup", { group: "guards", size: 90 });
  const many = await redraw(gm);
  report({ name: "Tracker redraw with 10 combatants", value: few, unit: "ms" });
  report({ name: "Tracker redraw with 100 combatants ÷ with 10", value: many / few, atMost: 10 });
});

for (const version of VERSIONS) {
  test(`round trips in a fight with 18 foes, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await standOff(gm, 18);
    const deeds = { "a strike": /^Strike Guard 1:/, "Run enemies with 18 foes": /^Run enemies/ };
    for (const [deed, name] of Object.entries(deeds)) {
      await table.settled();
      const cards = await gm.cards.count();
      await gm.scriptDice(6, 1);
      await gm.evaluate(() => void practiceTable.takeTraffic());
      await button(gm.tracker, name).click();
      await gm.cards.nth(cards).waitFor();
      await table.settled();
      const value = await gm.evaluate(() => practiceTable.takeTraffic().roundTrips);
      report({ name: `Round trips for ${deed} on v${version}`, value, atMost: version === 14 ? 2 : 3 });
    }
  });
}
