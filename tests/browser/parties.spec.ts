import { withinClicks } from "./budget.ts";
import { clickHex, closeSheets, openAtlas, partyMarker, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { idOf, must, TEODAR, worldOf } from "./support/party.ts";
import { storedDay } from "./support/road.ts";
import { expect, test, usually } from "./support/table.ts";

/** What undo must bring back: every actor, fight and page of ours, but not the log or the map scene. */
async function stateOf(tab) {
  const { actors, combats, journal, time } = await worldOf(tab);
  const people = actors.filter(({ type }) => type !== "enemy");
  return {
    people,
    combats,
    time,
    journal: journal.filter(({ _id }) => !["CurvedSwordUndo0", "CurvedSwordWorld"].includes(_id)),
  };
}

const mapTokens = (tab) =>
  tab.evaluate(() =>
    game.scenes
      .get("CurvedSwordWorld")
      ?.tokens.map(({ name }) => name)
      .sort(),
  );

for (const version of usually(13)) {
  test(
    `on v${version}, a party splits, fights and trades apart, meets again, and each step is undone`,
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version, world: "sample" });
      const player = await table.open("player1");
      await setOut(gm);
      await closeSheets(player);
      const teodar = await idOf(gm, TEODAR);
      const before = await stateOf(gm);
      const cardsBefore = await gm.evaluate(() => game.messages.size);

      await test.step("the player leaves someone in town in two clicks, and splits off in three", async () => {
        const sheet = await player.openSheet("The Long Arrears");
        await expect(sheet.locator(".cs-parties")).toHaveCount(0);
        const [splitUp, split] = [sheet.getByText("Split up"), player.locator("#cs-split")];
        await withinClicks(player, "leave someone in town", 2, async () => {
          await splitUp.click();
          await button(split, `Stays here: ${TEODAR}`).click();
        });
        await button(sheet.locator(".cs-parties"), `Fetch ${TEODAR}`).click();
        await expect(sheet.locator(".cs-parties")).toHaveCount(0);

        await withinClicks(player, "split the party", 3, async () => {
          await splitUp.click();
          await split.getByRole("checkbox", { name: TEODAR }).check();
          await button(split, "Make them a new party").click();
        });
        await expect(player.lastCard).toContainText(`Teodar's group goes its own way: ${TEODAR}`);
        await closeSheets(player);
      });

      const atlas = await openAtlas(player);
      const parties = atlas.locator(".cs-parties");
      await test.step("the others leave and fight, while he trades", async () => {
        // This player has a character in each.
        await button(parties, /^Teodar's group/).click();
        await must(gm, "travel", { to: { q: 0, r: -1 } });
        await expect(player.lastCard).toContainText("The Long Arrears");
        await expect(partyMarker(player)).toHaveAttribute("data-hex", "0,0");
        await expect(atlas.locator("[data-figure=other-party]")).toHaveAttribute("data-hex", "0,-1");
        await must(gm, "rollEncounter");
        await button(gm.lastCard, "Fight").click();
        await expect(gm.lastCard).toContainText("Bandits");
        await expect.poll(() => gm.evaluate(() => game.combats.size)).toBe(1);
        await must(gm, "startFight");
        await expect(button(parties, /^The Long Arrears/)).toContainText("In a fight");

        const settlement = await gm.evaluate(() => game.actors.find(({ type }) => type === "settlement").id);
        await must(player, "buyGoods", { settlement, who: teodar, good: "fur" });
        await button(atlas, "End day").click();
        await expect(player.notifications.last()).toContainText("The Long Arrears is still in a fight");
        await button(atlas.locator(".window-header"), "Close Window").click();
        await must(gm, "endFight", { winner: "players" });
        await must(gm, "rollAftermath");
        await must(gm, "applyAftermath");
      });

      await test.step("End day asks about a party that could still move, and ends it for both", async () => {
        // It opens by itself for whoever closes a fight on the road.
        const map = gm.locator("#cs-atlas");
        await button(map, "End day").click();
        await expect(gm.dialog).toContainText("Teodar's group still has a move today");
        await button(gm.dialog, "Go on for everyone").click();
        await expect(map.locator(".cs-atlas-day")).toHaveText("Day 2");
        await button(map, "Make scene").click();
        await button(gm.dialog, /whole/i).click();
        await expect.poll(() => mapTokens(gm)).toEqual(["Teodar's group", "The Long Arrears"]);
        await button(map.locator(".window-header"), "Close Window").click();
      });

      await test.step("he walks over, and they join", async () => {
        await openAtlas(player);
        await clickHex(player, 0, -1);
        await button(parties, "Join The Long Arrears").click();
        await expect(player.lastCard).toContainText("Teodar's group joins The Long Arrears");
        await expect(parties).toHaveCount(0);
        await expect(atlas.locator(".cs-atlas-party li")).toHaveCount(4);
        await expect.poll(() => mapTokens(gm)).toEqual(["The Long Arrears"]);
      });

      await test.step("each step is undone, last first", async () => {
        await player.leave();
        const cards = await gm.evaluate(
          (from) =>
            game.messages.contents
              .slice(from)
              .filter(({ system }) => system.undoable)
              .map(({ id }) => id),
          cardsBefore,
        );
        for (const id of cards.toReversed()) await must(gm, "undo", { id });
        expect(await storedDay(gm)).toBe(1);

        expect(await stateOf(gm)).toEqual(before);
      });
    },
  );
}
