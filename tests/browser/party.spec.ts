import { withinClicks } from "./budget.ts";
import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { idOf, must } from "./support/party.ts";
import { rolling } from "./support/road.ts";
import { expect, test } from "./support/table.ts";

test(
  "the party's sheet shares debt, passes days and asks for tests",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm");
    const player = await table.open("player1");
    for (const [name, vocation] of Object.entries({ Ada: "nomad", Bo: "soldier", Cy: "warrior" }))
      await must(player, "createCharacter", { name, vocation, ranks: { hide: 2 } });

    await test.step("the GM asks for a test, counts extortions, and asks the Oracle in private", async () => {
      const screen = await gm.openSheet("The party");
      const tabs = screen.locator(".cs-tab-bar");
      await button(tabs, "Skills").click();
      await screen.getByLabel("Ada", { exact: true }).uncheck();
      await screen.locator("[data-action=request]").click();
      await expect(button(player.lastCard, /Roll for/)).toHaveText([
        "Roll for Bo: 2in6",
        "Roll for Cy: 2in6",
      ]);

      await button(tabs, "Edit").click();
      await screen.getByLabel("Extortions").fill("2");
      await gm.keyboard.press("Tab");
      await expect(gm.lastCard).toContainText("known for 2 extortions");

      await gm.setRollMode("gm");
      await must(gm, "askOracle", { question: "Is Cy a spy?" });
      await expect(screen.locator(".cs-questions")).toContainText("spy");
      await gm.setRollMode("public");
      await closeSheets(gm);
      await gm.evaluate(
        async () => void (await game.actors.getName("Bo").update({ "system.stamina.value": 1 })),
      );
      await table.settled();
    });

    const party = await player.openSheet("The party");
    const actions = party.locator(".cs-party-actions");
    await expect(party.locator(".cs-questions")).not.toContainText("spy");

    await test.step("a gain is split, and the setting pools the debt and parts it again", async () => {
      const debts = party.locator(".cs-members tbody td:last-child");
      const share = (on) =>
        gm.evaluate((value) => game.settings.set("curved-sword", "sharedDebt", value), on);
      await party.getByLabel("Coins").fill("31");
      await party.getByText("Split gain").click();
      await expect(debts).toHaveText(["90", "289", "190"]);

      await share(true);
      await expect(player.lastCard).toContainText("now 569");
      await gm.scriptDice(4, 5);
      await button(party.locator(".cs-treasure"), /^Tier I\b/).click();
      await expect(party.locator(".cs-party-total")).toHaveText("Owed in all 560");
      await share(false);
      await expect(debts).toHaveText(["87", "286", "187"]);
    });

    await test.step("days pass, and a check-in starts the clock again", async () => {
      const clock = party.locator(".cs-party-clock");
      await withinClicks(player, "end the day", 1, () => button(actions, "End day").click());
      await expect(party.getByLabel("Stamina 2 of 3")).toBeVisible();
      await button(actions, "Rest").click();
      await expect(clock).toHaveText(/Day 3\s+Agents hunt you in 28 days/);
      await button(actions, "Check in").click();
      await expect(clock).toContainText("Agents hunt you in 30 days");
    });

    await test.step("an encounter is answered, and To arms closes the sheet", async () => {
      await rolling(gm, "rollEncounter", {}, [4]);
      await button(party.locator("section.cs-notice"), "Travel together").click();
      await expect(gm.lastCard).toContainText("The Herders come along");

      await withinClicks(player, "put the party into a fight", 1, () => button(actions, "To arms").click());
      await expect.poll(() => gm.evaluate(() => game.combats.contents[0]?.combatants.size)).toBe(3);
      await expect(party).toHaveCount(0);
    });

    await test.step("after a split, a request and a check-in mean the right party", async () => {
      await player.leave();
      const who = await idOf(gm, "Cy");
      await must(gm, "endDay");
      await must(gm, "addEntry", { who, amount: -200 });
      await must(gm, "splitParty", { members: [who] });
      await (await gm.openSheet("The party")).locator("[data-action=request]").click();
      await expect(button(gm.lastCard, /Roll for/)).toHaveText(["Roll for Bo: 2in6"]);
      await closeSheets(gm);

      await button((await gm.openSheet("Cy")).locator(".cs-notices"), "Choose it").click();
      await button(gm.locator(".cs-advance"), "Check in").click();
      await expect(gm.lastCard).toContainText("Cy owes nothing, and may advance");
    });
  },
);
