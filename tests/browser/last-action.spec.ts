// With the chat never in sight, a GM and a player see every die, and can overrule and undo.
import type { Locator } from "@playwright/test";
import { addFoe, BRANNOCH, enter, fighter, row } from "./fight/arena.ts";
import { closeSheets, openAtlas } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, must, TEODAR } from "./support/party.ts";
import { storedDay } from "./support/road.ts";
import { expect, test, usually } from "./support/table.ts";
import { sheetIn } from "./trade/settlements.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const strip = (window: Locator) => window.locator(".cs-last");
const dice = (within: Locator) => within.locator(".cs-die:visible");
const close = (window: Locator) => window.locator('[data-action="close"]').click();

for (const version of usually(13)) {
  test(`play needs no chat tab, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample", screen: "bare" });
    const player = await table.open("player1");
    const who = await idOf(gm, TEODAR);
    const floating = player.locator(".cs-floating");

    await test.step("a requested test finds a player with no window open", async () => {
      await must(gm, "requestTest", { among: [who], skill: "hide" });
      await expect(floating.locator("[aria-live=polite]")).toHaveText("A test of Hide waits.");
      await expect(gm.locator(".cs-waiting")).toHaveCount(0);
      await button(floating, /^Roll for Teodar/).click();
      await expect(floating.locator(".cs-waiting")).toHaveCount(0);
    });

    const [sheet, gmSheet] = [await player.openSheet(TEODAR), await gm.openSheet(TEODAR)];
    await gm.evaluate((id) => game.actors.get(id).update({ "system.skills.law.rank": 2 }), who);
    const testLaw = async (face: number) => {
      for (const tab of [gm, player]) await tab.scriptDice(face);
      await sheet.locator("[data-skill=law] button").click();
    };

    await test.step("a skill shows its die on the sheet, and only the GM overrules it", async () => {
      await testLaw(6);
      await expect(dice(strip(sheet))).toHaveAttribute("data-face", "6");
      await expect(floating.locator("[aria-live=polite]")).toContainText("Failure");
      await expect(button(sheet, /Overrule|Undo/)).toHaveCount(0);
      await button(gmSheet, "Overrule: it passes").click();
      await expect(strip(sheet)).toContainText("Success");
    });

    await test.step("the GM's private roll leaves no sign, and a blind one waits for the GM", async () => {
      await gm.setRollMode("gm");
      await must(gm, "useSkill", { who, skill: "write" });
      await gm.setRollMode("public");
      await expect(strip(gmSheet)).toContainText("Write");
      await table.settled();
      await expect(strip(sheet)).toContainText("Law");
      await close(gmSheet);

      await must(gm, "requestTest", { among: [who], skill: "law" });
      await player.setRollMode("blind");
      await testLaw(1);
      await expect(dice(gm.locator(".cs-waiting"))).toHaveAttribute("data-face", "1");
      await table.settled();
      await expect(dice(sheet)).toHaveCount(0);
      await player.setRollMode("public");
      await button(gm.locator(".cs-waiting"), "Apply").click();
      await expect(gm.locator(".cs-waiting")).toHaveCount(0);
      await close(sheet);
    });

    await test.step("the party's sheet shows the Oracle's dice", async () => {
      const party = await gm.openSheet(
        await gm.evaluate(() => game.actors.find((a) => a.type === "party").uuid),
      );
      await gm.scriptDice(5, 5);
      await must(gm, "askOracle", { question: "Is it safe?" });
      await expect(strip(party)).toContainText("Is it safe?");
      await expect(dice(strip(party)).first()).toHaveAttribute("data-face", "5");
      await close(party);
    });

    await test.step("a purchase is undone in the market", async () => {
      await gm.scriptDice(...Array<number>(300).fill(1));
      await must(gm, "beginJourney");
      const [market, before] = [sheetIn(player), await debtOf(gm, BRANNOCH)];
      await button(market, /^Buy one Fish/).click();
      // Ones make a Lake, where Fish is half of 11, rounded up.
      await expect(strip(market)).toContainText("+6");
      expect(await debtOf(gm, BRANNOCH)).toBe(before + 6);
      await button(market, "Undo").click();
      await expect(strip(market)).toContainText("Undone");
      expect(await debtOf(gm, BRANNOCH)).toBe(before);
      for (const tab of [gm, player]) await closeSheets(tab);
    });

    await test.step("a double click undoes one day, and the arrow reaches the one before", async () => {
      const atlas = await openAtlas(gm);
      for (const day of [2, 3]) {
        await button(atlas, "End day").click();
        await expect(atlas).toContainText(`Day ${day}`);
      }
      await table.settled();
      await button(atlas, "Undo").dblclick({ delay: 50 });
      await expect(strip(atlas)).toContainText("Undone");
      expect(await storedDay(gm)).toBe(2);
      await button(atlas, "Show the action before").click();
      await button(atlas, "Undo").click();
      await expect.poll(() => storedDay(gm)).toBe(1);
      await close(atlas);
    });

    await test.step("a strike shows in the tracker and on the board", async () => {
      await enter(gm, TEODAR, "short");
      await addFoe(gm, "Thug", "short", ["mace"]);
      await must(gm, "startFight");
      const { who: target, stamina } = await fighter(gm, "Thug");
      await gm.scriptDice(...Array<number>(20).fill(1));
      await button(row(player, "Thug"), /Thug.*%/).click();
      await expect(strip(player.tracker)).toContainText("Miss");
      await expect(dice(strip(player.tracker)).first()).toHaveAttribute("data-face", "1");
      await button(gm.tracker, "Board").click();
      const board = gm.locator(".cs-board");
      await button(board, "Overrule: a hit").click();
      await expect.poll(async () => (await fighter(gm, "Thug")).stamina).toBeLessThan(stamina);
      expect(await gm.axe("cs-last-action")).toEqual([]);
      await button(gm.tracker, "Undo").click();
      await expect.poll(() => fighter(gm, "Thug")).toMatchObject({ who: target, stamina });
    });
  });
}
