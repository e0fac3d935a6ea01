import type { Locator } from "@playwright/test";
import { run } from "./party.ts";
import { expect, type Tab } from "./table.ts";

export async function openAtlas(tab: Tab): Promise<Locator> {
  await tab.getByRole("button", { name: "Atlas", exact: true }).click();
  await expect(tab.locator("#cs-atlas [data-layer=backdrop] rect")).toBeAttached();
  return tab.locator("#cs-atlas");
}

/** Where a hex is on screen now. Flat-topped hexes are 66 apart across and 76 down. */
export function screenPoint(tab: Tab, q: number, r: number): Promise<{ x: number; y: number }> {
  return tab.locator("#cs-atlas [data-layer=world]").evaluate(
    async (world: SVGGElement, point) => {
      await new Promise(requestAnimationFrame);
      const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(world.getScreenCTM());
      return { x, y };
    },
    { x: 66 * q, y: 76 * (r + q / 2) },
  );
}

export async function clickHex(
  tab: Tab,
  q: number,
  r: number,
  button: "left" | "right" = "left",
): Promise<void> {
  const { x, y } = await screenPoint(tab, q, r);
  await tab.mouse.click(x, y, { button });
}

export function partyMarker(tab: Tab): Locator {
  return tab.locator("#cs-atlas [data-figure=party]");
}

/** Closes the settlement's sheet, which opens over everything on arrival. */
export async function closeSheets(tab: Tab): Promise<void> {
  await tab.settled();
  await tab.evaluate(() =>
    Promise.all(game.actors.map((actor) => actor.sheet?.rendered && actor.sheet.close())).then(
      () => undefined,
    ),
  );
}

/** A party in a town at 0, 0, under dice that from now on find nothing and meet nobody. */
export async function setOut(gm: Tab): Promise<void> {
  await gm.scriptDice(...Array<number>(300).fill(1));
  await run(gm, "beginJourney");
  await closeSheets(gm);
}
