import type { Locator } from "@playwright/test";
import { give } from "../fight/arena.ts";
import { button } from "../support/button.ts";
import { idOf, must, TEODAR } from "../support/party.ts";
import { expect, type Tab } from "../support/table.ts";

export type Look = (name: string, shown: Locator) => Promise<void>;

export const LONG = "Wilhelmina Featherstonehaugh-Cholmondeley of the Nine Marches";

export const close = (window: Locator) => window.locator('[data-action="close"]').dispatchEvent("click");

export const act = (window: Locator, action: string) =>
  window.locator(`[data-action="${action}"]:visible`).first().click();

export async function once(look: Look, name: string, window: Locator) {
  await look(name, window);
  await close(window);
}

export async function everyTab(look: Look, name: string, sheet: Locator, which = "*") {
  const tabs = await sheet.locator(`.cs-tabs > ${which}`).all();
  if (tabs.length === 0) await look(name, sheet);
  for (const tab of tabs) {
    await tab.dispatchEvent("click");
    await look(`${name} ${await tab.getAttribute("data-tab")}`, sheet);
  }
}

/** What changes a document outright, and so belongs to edit mode. */
const EDITORS = [
  ':is(input, select):is([name="name"], [name^="system."], [name^="site."], [name^="line."])',
  ...["setRank", "dropItem", "strikeEntry", "leaveParty"].map((name) => `[data-command="${name}"]`),
].join();

export async function bothModes(look: Look, name: string, sheet: Locator, edited = ":first-child") {
  await everyTab(look, name, sheet);
  await expect(sheet.locator(EDITORS), `${name} in play mode`).toHaveCount(0);
  await act(sheet, "toggleMode");
  await expect(button(sheet, "Done")).toBeVisible();
  await everyTab(look, `${name} editing`, sheet, edited);
  await button(sheet, "Done").click();
}

export async function cards(tab: Tab, look: Look, name: string) {
  await tab.settled();
  await tab.sidebar("chat");
  await tab.locator("#chat details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await look(`${name} cards`, tab.locator("#chat .cs-card"));
}

export async function crowdTheWorld(gm: Tab): Promise<string> {
  const who = await idOf(gm, TEODAR);
  await gm.evaluate(
    async ([id, name]) => {
      await game.actors.get(id).update({ name, "system.gems": 12, "system.stamina": { value: 7, max: 9 } });
      for (const key of ["falling", "assistance", "archives", "flightAndHunt", "overlappingEffects"])
        await game.settings.set("curved-sword", key, true);
    },
    [who, LONG],
  );
  while ((await gm.evaluate((id) => game.actors.get(id).items.size, who)) < 6)
    await give(gm, who, "fireball");
  await must(gm, "addEntry", { who, amount: 12_345, note: LONG });
  return who;
}
