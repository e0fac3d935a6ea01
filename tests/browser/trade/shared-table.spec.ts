import { withinClicks } from "../budget.ts";
import { closeSheets } from "../support/atlas.ts";
import { button } from "../support/button.ts";
import { must, ORIEL, TEODAR } from "../support/party.ts";
import { expect, test, usually, type Tab } from "../support/table.ts";
import { accountOf, marketDice, rollSettlement, sheetIn } from "./settlements.ts";

// A lakeside thorp with a Hermit and a Noble, where Fur is listed at 61 and 41.
const THORP = [{ name: "Eelwick", size: "thorp", terrain: "lake" }, [1, 4, ...marketDice()]] as const;

const BRANNOCH = "Brannoch Tarn";

const press = (tab: Tab, name: RegExp) => sheetIn(tab).getByRole("button", { name });

/** What a character has spent and taken on since they started out. */
async function dealsOf(tab: Tab, name: string) {
  const { lines, goods } = await accountOf(tab, name);
  return { lines: lines.slice(1), goods: goods.length };
}

async function tradeInFewClicks(gm: Tab, settlement: string): Promise<void> {
  const party = () =>
    gm.evaluate(() =>
      game.actors
        .filter(({ type }) => type === "character")
        .map(({ items }) => items.filter(({ type }) => type !== "vocation").length),
    );
  const before = await party();
  const undo = (deal: string) => button(gm.cards.filter({ hasText: deal }).last(), "Undo").click();
  await withinClicks(gm, "fill the party's free Slots with one Good", 1, async () => {
    await press(gm, /^Fill .* with Oil/).click();
    await expect.poll(party).toEqual([8, 8, 8, 8]);
  });
  await withinClicks(gm, "sell all of one Good", 1, async () => {
    await press(gm, /^Sell all Oil/).click();
    await expect.poll(party).toEqual(before);
  });
  await withinClicks(gm, "undo a sale", 1, async () => {
    await undo("sells");
    await expect.poll(party).toEqual([8, 8, 8, 8]);
  });
  await undo("buys");
  await expect.poll(party).toEqual(before);

  await sheetIn(gm).getByLabel("Trading as").first().selectOption({ label: TEODAR });
  await withinClicks(gm, "buy a chosen number", 2, async () => {
    await press(gm, /^3$/).click();
    await press(gm, /^Buy 3 Oil/).click();
    await expect(gm.lastCard).toContainText("buys 3 Oil");
  });
  await press(gm, /^2$/).click();
  await press(gm, /^Sell 2 Oil/).click();
  await expect(gm.lastCard).toContainText("sells 2 Oil");

  await must(gm, "editSettlement", { settlement, facts: { lair: "cyclops" } });
  await expect(sheetIn(gm).getByText("its cyclops claims every Good").first()).toBeVisible();
  await expect(press(gm, /^Sell all/)).toHaveCount(0);
  await must(gm, "editSettlement", { settlement, facts: { lair: null } });
}

for (const version of usually(13)) {
  test(
    `on v${version} the party trades in few clicks, and two shop at once on their own debts`,
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version, world: "sample" });
      await gm.setViewportSize({ width: 1366, height: 768 });
      const settlement = await rollSettlement(gm, ...THORP);
      await tradeInFewClicks(gm, settlement);

      const player = await table.open("player1");
      await player.openSheet("Eelwick");
      await sheetIn(player).getByLabel("Trading as").first().selectOption({ label: BRANNOCH });
      await sheetIn(gm).getByLabel("Trading as").first().selectOption({ label: ORIEL });
      await press(gm, /^1$/).click();
      await expect(press(player, /^Edit$/)).toHaveCount(0);

      await test.step("on a slow line, three clicks buy three", async () => {
        for (const tab of [gm, player]) await tab.evaluate(() => practiceTable.setDelay(100));
        await Promise.all([
          press(player, /^Buy one Fur/).click({ clickCount: 3 }),
          press(gm, /^Buy one Fur/).click(),
        ]);
        await expect(gm.cards.filter({ hasText: "buys 1 Fur" })).toHaveCount(4);
        await closeSheets(gm);
        for (const tab of [gm, player]) await tab.evaluate(() => practiceTable.setDelay(0));
        await table.settled();
        expect(await dealsOf(gm, BRANNOCH)).toEqual({ lines: [61, 61, 61], goods: 3 });
        // Oriel's Tailor 1 takes 5% off: 57.95.
        expect(await dealsOf(gm, ORIEL)).toEqual({ lines: [58], goods: 1 });
      });

      await test.step("a player undoes their own deal, and is told why a button is unavailable", async () => {
        await button(player.cards.filter({ hasText: `${BRANNOCH} buys` }).last(), "Undo").click();
        await expect.poll(() => dealsOf(gm, BRANNOCH)).toEqual({ lines: [61, 61], goods: 2 });
        await press(player, /^Sell one Oil/).click({ force: true });
        await expect(player.notifications.last()).toContainText(`${BRANNOCH} carries no Oil.`);
      });

      await test.step("with no GM, a sale completes and a deposit is refused", async () => {
        await gm.leave();
        await player.waitForFunction(() => !game.users.activeGM);
        await press(player, /^Sell one Fur/).click();
        await expect.poll(() => dealsOf(player, BRANNOCH)).toEqual({ lines: [61, 61, -41], goods: 1 });
        await press(player, /^Deposit/).click({ force: true });
        await expect(player.notifications.last()).toContainText("needs a GM");
      });
    },
  );
}
