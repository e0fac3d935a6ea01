import type { Locator } from "@playwright/test";
import { withinClicks } from "./budget.ts";
import { clickHex, closeSheets, openAtlas, partyMarker, screenPoint, setOut } from "./support/atlas.ts";
import { run } from "./support/party.ts";
import { expect, test } from "./support/table.ts";

/** All that is drawn of the land, whatever order its chunks were drawn in. */
function drawing(atlas: Locator): Promise<string[]> {
  return atlas.locator("[data-chunk]").evaluateAll((groups) =>
    groups
      .map(({ innerHTML }) => innerHTML)
      .filter(Boolean)
      .sort(),
  );
}

test(
  "a player walks the map by mouse and keyboard, and everyone sees the same one",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm", { world: "sample" });
    const player = await table.open("player1");
    const atlas = await openAtlas(player);
    const clock = (name: string) => atlas.locator(`[data-clock=${name}] .cs-row`);
    const button = (name: string) => atlas.getByRole("button", { name });
    // A settlement's sheet opens on arrival, and hides the atlas.
    const leaveMarket = async () => {
      await player.getByText("Travel on", { exact: true }).waitFor();
      for (const tab of [gm, player]) await closeSheets(tab);
    };
    await gm.scriptDice(...Array<number>(300).fill(1));
    await button("Begin the journey").click();
    await leaveMarket();
    await expect(partyMarker(player)).toHaveAttribute("data-hex", "0,0");
    await expect(clock("agents")).toHaveText(/30\s+days/);
    await expect(clock("moves")).toHaveText(/1\s+of 1, on foot/);

    await withinClicks(player, "enter the next hex", 1, async () => {
      await clickHex(player, 1, 0);
      await expect(partyMarker(player)).toHaveAttribute("data-hex", "1,0");
    });
    await expect(clock("moves")).toHaveText(/0\s+of 1/);

    // With no move left, a click must not spend Stamina unasked.
    await clickHex(player, 2, 0);
    await expect(atlas.locator("footer")).toContainText("No moves are left today");
    await expect(partyMarker(player)).toHaveAttribute("data-hex", "1,0");
    await button("Push on").click();
    await expect(partyMarker(player)).toHaveAttribute("data-hex", "2,0");

    await button("End day").click();
    await expect(atlas.getByRole("heading", { name: "Day 2" })).toBeVisible();
    await expect(clock("agents")).toHaveText(/29\s+days/);
    await atlas.getByRole("application").press("ArrowRight");
    await expect(atlas.getByRole("status")).toContainText("Hex 3, 0");
    await player.keyboard.press("Enter");
    await expect(partyMarker(player)).toHaveAttribute("data-hex", "3,0");

    await run(gm, "sendPursuers", { kind: "marshals" });
    await expect(clock("pursuers")).toHaveText(/3\s+hexes behind/);
    await expect(atlas.locator("[data-figure=pursuers]")).toHaveText("3 marshals");
    await expect(atlas.locator("[data-line=pursuit]")).toBeAttached();

    const seen = await drawing(atlas);
    expect(seen.join()).toContain('data-line="trail"');
    const party = await gm.openSheet(
      await gm.evaluate(() => game.actors.find(({ type }) => type === "party").uuid),
    );
    await party.getByRole("button", { name: "Atlas" }).click();
    await expect.poll(() => drawing(gm.locator("#cs-atlas"))).toEqual(seen);
    await gm.locator("#cs-atlas .window-header [data-action=close]").click();
    await closeSheets(gm);
    await atlas.locator(".window-header [data-action=close]").click();
    await expect(atlas).toHaveCount(0);
    await player.keyboard.press("m");
    await expect.poll(() => drawing(atlas)).toEqual(seen);

    // Three hexes on foot, with today's move spent.
    await clickHex(player, 0, 0);
    await expect(atlas.locator("[data-line=route]")).toBeAttached();
    await button("Travel · 3 hexes, in 3 days").click();
    await leaveMarket();
    await expect(partyMarker(player)).toHaveAttribute("data-hex", "0,0");
    await expect(atlas.getByRole("heading", { name: "Day 5" })).toBeVisible();
  },
);

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a drag pans, a pinch zooms, a tap travels, and a step redraws only its own chunk", async ({
    table,
  }) => {
    const gm = await table.open("gm", { world: "sample" });
    await setOut(gm);
    await run(gm, "rollRegion", { seed: 3, radius: 9 });
    const all = Array.from({ length: 169 }, (_, n) => ({ q: (n % 13) - 6, r: Math.floor(n / 13) - 6 }));
    await run(gm, "setSight", { at: all, sight: "explored" });
    await run(gm, "placeParty", { at: { q: 2, r: 2 } });
    await closeSheets(gm);
    const atlas = await openAtlas(gm);
    const screen = await gm.context().newCDPSession(gm);
    const touch = async (...frames: { x: number; y: number }[][]) => {
      for (const [frame, touchPoints] of frames.entries()) {
        await screen.send("Input.dispatchTouchEvent", {
          type: frame ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const pitch = async () => (await screenPoint(gm, 1, 0)).x - (await screenPoint(gm, 0, 0)).x;

    const { x, y } = await screenPoint(gm, 3, 2);
    await touch([{ x, y }], [{ x: x - 40, y }], [{ x: x - 90, y }]);
    await expect.poll(async () => (await screenPoint(gm, 3, 2)).x).toBeCloseTo(x - 90, -1);
    await touch(
      ...[20, 30, 40].map((gap) => [
        { x: x - gap, y },
        { x: x + gap, y },
      ]),
    );
    await expect.poll(pitch).toBeGreaterThan(70);
    await expect(partyMarker(gm)).toHaveAttribute("data-hex", "2,2");

    const redrawn = await atlas.evaluateHandle((window) => {
      const chunks = new Set<string>();
      const observer = new MutationObserver((changes) =>
        changes.forEach(({ target }) => chunks.add((target as SVGElement).dataset.chunk)),
      );
      window
        .querySelectorAll("[data-chunk]")
        .forEach((group) => observer.observe(group, { childList: true }));
      return chunks;
    });
    const next = await screenPoint(gm, 3, 2);
    await gm.touchscreen.tap(next.x, next.y);
    await expect(partyMarker(gm)).toHaveAttribute("data-hex", "3,2");
    expect(await atlas.locator("[data-layer=land] > g").count()).toBeGreaterThan(3);
    expect(await redrawn.evaluate((chunks) => [...chunks])).toEqual(["0,0"]);
  });
});
