import { withinClicks } from "./budget.ts";
import { clickHex, closeSheets, openAtlas, partyMarker } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { seedDice } from "./support/dice.ts";
import { must } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test } from "./support/table.ts";

const ones = (count: number) => Array<number>(count).fill(1);

test(
  "from an empty world, a solo party takes to the road, misses its check-in, and is caught by Agents",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm");
    const atlas = await openAtlas(gm);

    /** A settlement's sheet opens on arrival, and hides the atlas. */
    async function leaveMarket() {
      await gm.getByText("Travel on", { exact: true }).waitFor();
      await closeSheets(gm);
    }
    /** Enters the hex so far north. `fill` is its Hex Fill and all that follows; a blank hex is Forest first. */
    async function walk(north: number, fill: number[], onArrival?: () => Promise<void>) {
      const blank = !(await storedAtlas(gm)).hexes[`0,${-north}`];
      await gm.scriptDice(...(blank ? [1, 5] : []), ...fill);
      await clickHex(gm, 0, -north);
      await onArrival?.();
      await expect(partyMarker(gm)).toHaveAttribute("data-hex", `0,${-north}`);
    }
    async function sleepUntil(day: number, dice: number[] = []) {
      await gm.scriptDice(...dice);
      await button(atlas.locator(".cs-atlas-header"), "End day").click();
      await expect(atlas.locator(".cs-atlas-day")).toHaveText(`Day ${day}`);
    }

    await test.step("two clicks put a party on the map", async () => {
      await seedDice(gm, 1);
      await button(atlas, "Roll a party of four").click();
      await expect(atlas.locator(".cs-atlas-party li")).toHaveCount(4);
      await gm.scriptDice(...ones(40));
      await button(atlas, "Begin the journey").click();
      await leaveMarket();
      await expect(partyMarker(gm)).toHaveAttribute("data-hex", "0,0");
      await expect(button(atlas, "Check in")).toBeVisible();
    });

    await test.step("it pays a toll, passes a Thorp and a lair, and camps", async () => {
      // A Slot of Fish, and Charlatans who want 18.
      await walk(1, [6, 2, 3, 1, 2, 3, 4, 5, 6]);
      await button(gm.lastCard, "Pay 18").click();
      await expect(atlas.locator(".cs-atlas-encounter")).toHaveCount(0);
      await withinClicks(gm, "end the day, with every clock", 1, () => sleepUntil(2));
      await walk(2, [4, 4, 1, 1, 4, ...ones(24)], leaveMarket);
      await sleepUntil(3);
      // Three bandits, who let the party be.
      await walk(3, [4, 5, 5, 1, 1, 1, 4]);
      await expect(gm.lastCard).toContainText("Bandit lair");
      await sleepUntil(4, [4]);
      await walk(4, [1]);
      await must(gm, "setDay", { day: 30, played: true });
    });

    await test.step("on day 31 three Agents leave the Thorp, and ride down its trail", async () => {
      await sleepUntil(31, [1, 2]);
      const { journey, hexes } = await storedAtlas(gm);
      expect(journey.pursuers).toMatchObject([{ kind: "agents", count: 3, at: { q: 0, r: -2 } }]);
      const thorp = await gm.evaluate((id) => game.actors.get(id).name, hexes["0,-2"].features[0].id);
      await expect(gm.lastCard).toContainText(`From ${thorp}`);
      await expect(atlas.locator("[data-clock=pursuers]")).toContainText(/2\s+hexes behind/);
      await sleepUntil(32, [3]);
      await expect(gm.lastCard).toContainText("The Agents have caught up");
    });

    await test.step("the atlas makes way for the fight, and comes back", async () => {
      await seedDice(gm, 1);
      await button(gm.lastCard, "Fight").click();
      await expect(atlas).toHaveCount(0);
      await gm.waitForFunction(() => game.combat?.combatants.size === 4 + 3);
      await gm.settled();
      await must(gm, "endFight", { winner: "players" });
      await button(gm.lastCard, "Aftermath").click();
      await gm.getByText("Apply", { exact: true }).click();
      await expect(atlas.locator("[data-clock=agents]")).toContainText(/30\s+days/);
      expect((await storedAtlas(gm)).journey).toMatchObject({ pursuers: [], encounters: [] });
      expect(await gm.evaluate(() => game.time.worldTime)).toBe(31 * 24 * 60 * 60);
    });

    await test.step("the chronicle tells it all", async () => {
      await button(atlas, "Chronicle").click();
      const story = gm.locator("#cs-chronicle .cs-story");
      await expect(story).toContainText(/Day 31.*3 Agents rode out.*We fought the Agents, and won/s);
      await gm.locator("#cs-chapter-1").click();
      await expect(story).toContainText(/Day 1.*Charlatans 18 coins.*Day 3.*lair/s);
      expect(await gm.locator("#chat").textContent()).not.toMatch(/CS\.|[{}]|undefined/);
    });
  },
);
