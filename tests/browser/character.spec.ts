import { readFile } from "node:fs/promises";
import { withinClicks } from "./budget.ts";
import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, debtOf, idOf, MARKUP, must, run } from "./support/party.ts";
import { storedDay } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const stored = (tab: Tab, name: string) =>
  tab.evaluate((n) => game.actors.getName(n).toObject().system, name);

const skill = (sheet, id: string) => sheet.locator(`[data-skill="${id}"]`);

async function enter(sheet, coins, note, kind) {
  const form = sheet.locator(".cs-entry");
  await form.getByRole("textbox", { name: "Coins" }).fill(coins);
  await form.getByRole("textbox", { name: "What for" }).fill(note);
  await button(form, kind).click();
}

for (const version of usually(13)) {
  test(`v${version}: a player's clicks count once each, and the books hold`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const player = await table.open("player1");
    const sheet = player.locator(".cs-character");
    const [tabs, notices] = [sheet.locator(".cs-tab-bar"), sheet.locator(".cs-notices")];
    const slowly = async (clicks: () => Promise<unknown>) => {
      await player.evaluate(() => practiceTable.setDelay(200, 0));
      await clicks();
      await player.evaluate(() => practiceTable.setDelay(0, 0));
    };

    await test.step("a half-made character waits, a double click makes one, and three clicks are three ranks", async () => {
      const open = button(await player.sidebar("actors"), "New character");
      const builder = player.locator(".cs-builder");
      const name = builder.getByLabel("Name", { exact: true });
      await open.click();
      await name.fill("Ada");
      await builder.getByText("Nomad", { exact: true }).click();
      await player.evaluate(
        async () => void (await foundry.applications.instances.get("curved-sword-builder").close()),
      );
      await open.click();
      await expect(name).toHaveValue("Ada");
      await slowly(() => button(builder.locator("footer"), "Create character").dblclick());
      await button(tabs, "Ledger").click();
      await button(tabs, "5 points to spend").click();
      await slowly(() => button(skill(sheet, "forage"), "Raise Forage").click({ clickCount: 3 }));
      await expect(tabs).toContainText("2 points to spend");
      await button(tabs, "Done").click();
      expect(await gm.evaluate(() => game.actors.filter(({ type }) => type === "character").length)).toBe(1);
    });
    const who = await idOf(gm, "Ada");

    await test.step("a compendium's item, dropped on a skill, is its helper", async () => {
      const pack = await player.openPack("equipment");
      const row = skill(sheet, "befriend-animal");
      await player.drag(pack.getByText("Shepherd's Crook"), row);
      await expect(button(row, /Test Befriend Animal \+ Shepherd's Crook 1 ?in6/)).toBeVisible();
      await button(pack.locator(".window-header"), /Close/).click();
      await closeSheets(player);
    });

    await test.step("a request is rolled once, in the open or blind", async () => {
      const { id } = await must(gm, "requestTest", { among: [who], skill: "befriend-animal" });
      const request = (tab: Tab) => tab.locator(`#chat [data-message-id="${id}"]`);
      await gm.scriptDice(1);
      await slowly(() => button(request(player), /Roll for Ada/).dblclick());
      await expect(request(gm)).toContainText("Ada passed.");

      // A command of the player's queues behind both clicks.
      const blind = await must(gm, "requestTest", { among: [who], skill: "forage" });
      const answer = { who, skill: "forage", request: blind.events[0].request };
      await player.setRollMode("blind");
      await gm.scriptDice(6);
      await must(player, "useSkill", answer);
      await expect(gm.cards.filter({ hasText: /Befriend Animal.*skill test/s })).toHaveCount(1);
      expect((await run(player, "useSkill", answer)).refusal.reason).toBe("requestAnswered");
      await player.setRollMode("public");
      await button(gm.lastCard, "Apply").click();
      await expect(player.locator(`#chat [data-message-id="${blind.id}"]`)).toContainText("Ada has rolled.");
    });

    await test.step("she pays her debt, checks in and advances, and what that rests on cannot be undone", async () => {
      const gain = await must(player, "addEntry", { who, amount: -130 });
      await gm.evaluate(async (id) => void (await game.actors.get(id).update({ "system.slots": 3 })), who);
      await player.openSheet("Ada");
      await button(notices, "Choose it").click();
      const advance = player.locator(".cs-advance");
      await button(advance, "Become Warrior").click();
      await expect(player.notifications.last()).toContainText("only at a collector");
      await button(advance, "Check in").click();
      await expect(button(advance, "Check in")).toBeHidden();
      await button(advance, "Become Warrior").click();
      await expect(sheet.locator('[aria-current="step"]')).toContainText("Warrior");
      await expect(sheet.locator(".cs-slip strong")).toHaveText("170");

      await expect(notices).toContainText("too many");
      await button(notices, "Make room").click();
      await button(sheet.locator("section.cs-slots"), /Drop.*Crook/).click();
      await expect(notices).not.toContainText("too many");
      await closeSheets(player);

      const ranks = await must(player, "setRank", { who, skill: "law", rank: 5 });
      const [visit, advanced, dropped] = await gm.evaluate(() =>
        game.messages.contents.slice(-4).map(({ id }) => id),
      );
      await must(gm, "undo", { id: dropped });
      for (const id of [gain.id, visit, advanced])
        expect((await run(gm, "undo", { id })).refusal.reason).toBe("undoBlocked");
      for (const id of [ranks.id, advanced, visit]) await must(gm, "undo", { id });
    });

    await test.step("with no GM, a player checks in, advances, and asks the Oracle in chat and at a key", async () => {
      await gm.leave();
      await player.waitForFunction(() => !game.users.activeGM);
      await must(player, "checkIn");
      await must(player, "chooseVocation", { who, slug: "warrior" });
      expect((await stored(player, "Ada")).advances).toBe(1);

      await player.scriptDice(1, 1, 6, 6);
      await player.say("/Oracle  Is 3 < 4 & <b>true</b>?");
      await expect(player.lastCard).toContainText(/Is 3 < 4 & <b>true<\/b>\?\s+Never/);
      await player.chat.getByLabel("Chat message").blur();
      await player.keyboard.press("o");
      await expect(player.locator(".cs-party").getByLabel("Your question")).toBeFocused();
      await player.keyboard.insertText("Will it rain?");
      await player.keyboard.press("Enter");
      await expect(player.locator(".cs-questions li")).toHaveText([
        /Will it rain\?\s+Without doubt/,
        /Never/,
      ]);
    });

    await test.step("the GM returns and keeps those answers; the calendar is the GM's alone", async () => {
      const returned = await table.open("gm");
      const kept = () =>
        Object.keys(game.journal.get("CurvedSwordDays0")?.pages.getName("questions")?.system.contents ?? {});
      await expect.poll(() => returned.evaluate(kept)).toHaveLength(2);
      await expect(player.locator(".cs-questions li")).toHaveCount(2);

      await player.evaluate(
        async () => void (await game.actors.getName("The party").update({ "system.agentsOn": 99 })),
      );
      await expect(player.notifications.last()).toContainText("Only the GM can change the day");
      await player.leave();
      const party = await returned.openSheet("The party");
      await button(party.locator(".cs-tab-bar"), "Edit").click();
      await party.getByLabel("Day", { exact: true }).fill("4");
      await returned.keyboard.press("Enter");
      await expect(returned.dialog).toContainText("Are the 3 days between played?");
      expect(await returned.axe(returned.dialog)).toEqual([]);
      await button(returned.dialog, "Only change the date").click();
      await expect(returned.lastCard).toContainText("Day 1 is now day 4");
      await expect.poll(() => stored(returned, "The party")).toMatchObject({ agentsOn: 34 });
      await expect.poll(() => storedDay(returned)).toBe(4);
    });
  });
}

test(
  "a new user makes characters, tests skills and keeps a ledger",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm");
    const card = gm.lastCard;

    await test.step("a solo party is one click, whatever its things are called", async () => {
      const call = (prefix: string) =>
        gm.evaluate((start) => {
          for (const item of Object.values(game.i18n.translations.CS.Item))
            item.name = item.name.replace(/^(Le )?/, start);
        }, prefix);
      await call("Le ");
      const actors = await gm.sidebar("actors");
      await withinClicks(gm, "a solo party of four", 1, () => button(actors, "Solo party").click());
      await expect(gm.locator(".cs-party .cs-members tbody tr")).toHaveText(Array(4).fill(/Le /));
      await withinClicks(gm, "undo a solo party", 1, () => button(card, "Undo").click());
      await expect.poll(() => gm.evaluate(() => game.actors.size)).toBe(0);

      await button(actors, "New character").click();
      const builder = gm.locator(".cs-builder");
      await builder.locator("[name=vocation]").first().press("Space");
      await expect(builder).toContainText("has no weapon");
      await builder.getByLabel("Raise Track").click({ clickCount: 5 });
      await expect(builder.locator("li", { hasText: "Track" })).toContainText("5in6");
      await builder.getByLabel("Raise Law").click({ force: true });
      await expect(gm.notifications.last()).toContainText("All 5 points are spent");
      await withinClicks(gm, "a random character", 1, () =>
        button(builder.locator("header"), "Random").click(),
      );
      await expect(gm.locator(".cs-character section.cs-slots")).toContainText("In hand");
      await closeSheets(gm);
      await call("");
    });

    const ranks = { forage: 2, poisons: 1, counterfeit: 1, "read-runes": 1 };
    await must(gm, "createCharacter", { name: MARKUP, vocation: "nomad", ranks });
    const who = await idOf(gm, MARKUP);

    await test.step("only the newest card offers a choice, and it names its default", async () => {
      await gm.scriptDice(1, 1, 4, 1);
      for (let test = 0; test < 2; test++)
        await must(gm, "useSkill", { who, skill: "bribe", modifiers: [{ source: "position", amount: 1 }] });
      await expect(card).toContainText("first: “Thorp: 1d6”");
      await expect(gm.chat.getByText("City: 4d6")).toHaveCount(1);
      await button(card, "Thorp: 1d6").click();
      await expect(card).toContainText("owes 105");
    });

    const sheet = await gm.openSheet(MARKUP);
    const slots = sheet.locator("section.cs-slots");

    await test.step("a skill is one click, and its card offers what follows", async () => {
      await gm.scriptDice(2);
      await withinClicks(gm, "test a skill", 1, () => skill(sheet, "forage").click());
      await button(card, "Mountain: Fur").click();
      await expect(card).toContainText("gains 2 Fur");
      await expect(gm.getByText("Lake: Fish")).toHaveCount(0);

      await gm.scriptDice(1, 1);
      await skill(sheet, "poisons").click();
      await expect(card).toContainText("has had today's try at gathering");
      await button(card, "Allow another try").click();
      await button(sheet.locator(".cs-notices"), "Gather in a Forest").click();
      await button(card, "Coat a weapon with Poison").click();
      await expect(card).toContainText("coats Greatsword");

      await button(slots, "Buy").click();
      await button(gm.dialog, "Shield: 50 coins").click();
      await gm.scriptDice(1);
      await button(card, /false coin/).click();
      await expect(card).toContainText("Paid in false coin");

      await gm.scriptDice(1, 6, 1);
      await skill(sheet, "read-runes").click();
      await button(card, "Roll this monolith's rune").click();
      await button(slots, /Cast.*Creation/).click();
      await button(gm.dialog, /memorize/).click();
      await expect(card).toContainText("by heart");
      await button(slots, /Cast.*Creation/).click();
      await button(gm.dialog, "Create Oil").click();
      await expect(sheet.locator(".cs-stamina").first()).toHaveAccessibleName("Stamina 2 of 3");
      expect(await carried(gm, MARKUP)).toEqual(["Greatsword", "Fur", "Fur", "Shield", "Creation", "Oil"]);
    });

    await test.step("a skill drags to the hotbar, and an item on a craft says that it moves no price", async () => {
      await gm.drag(skill(sheet, "law"), gm.locator('#hotbar [data-slot="1"]'));
      await button(gm.locator("#hotbar"), `Law (${MARKUP})`).click();
      await expect(card).toContainText(`${MARKUP} · skill test, 0in6`);

      const item = await gm.evaluate((id) => game.actors.get(id).items.getName("Oil").id, who);
      await must(gm, "equipSkill", { who, skill: "brewing", item });
      await expect(skill(sheet, "brewing")).toContainText(/\+ Oil \(tests, not prices\)\s+0%/);
      await expect(slots).toContainText("+1 to Brewing tests");
    });

    await test.step("the ledger reads numbers as typed, and keeps text as text, in its export too", async () => {
      const [owed, book] = [sheet.locator(".cs-slip strong"), sheet.locator(".cs-book")];
      await button(sheet.locator(".cs-tab-bar"), "Ledger").click();
      const before = (await gm.notices()).length;
      for (const bad of ["", "1,5"]) await enter(sheet, bad, "", "Add cost");
      expect([(await gm.notices()).length - before, await debtOf(gm, MARKUP)]).toEqual([2, 105]);
      for (const [typed, press, debt] of [
        ["1 200", "Add cost", "1,305"],
        ["−50", "Add cost", "1,355"],
        ["−50", "Add gain", "1,305"],
      ]) {
        await enter(sheet, typed, `=${MARKUP}`, press);
        await expect(owed).toHaveText(debt);
        await expect(book.getByLabel("Coins")).toHaveValue("");
      }

      await button(sheet.locator(".cs-tab-bar"), "Edit").click();
      const rows = book.locator("tbody tr");
      await rows.nth(2).getByLabel("Amount of").fill("120");
      await gm.keyboard.press("Enter");
      await expect(card).toContainText("was +1,200");
      await button(rows.nth(1), /Strike out/).click();
      await expect(owed).toHaveText("175");

      const saved = gm.waitForEvent("download");
      await sheet.getByText("Export CSV").click();
      const cell = `"'=Ogre's ""Big"" <img src=x onerror=alert(1)> & Co"`;
      expect((await readFile(await (await saved).path(), "utf8")).trim().split("\n")).toEqual([
        "Day,Reason,Amount,Debt",
        "1,Nomad's pack,100,100",
        "1,Bribe,4,104",
        "1,Bribe,1,105",
        "1,Bought Shield,50,155",
        "1,Paid in false coin,-50,105",
        `1,${cell},120,225`,
        `1,${cell},-50,175`,
      ]);
    });

    await test.step("a death that is set on the sheet takes her out of the party, and offers an heir", async () => {
      await sheet.locator("[name='system.fate']").selectOption("dead");
      await expect(card).toContainText(/is dead\..*Name an heir.*leaves the party/s);
      await expect(gm.locator('img[src="x"]')).toHaveCount(0);
    });
  },
);
