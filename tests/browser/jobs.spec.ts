import { withinClicks } from "./budget.ts";
import { closeSheets, openAtlas, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { MARKUP, must } from "./support/party.ts";
import { expect, test, type Tab } from "./support/table.ts";

async function jobsTab(tab: Tab) {
  const sheet = await tab.openSheet("The Long Arrears");
  await button(sheet, "Jobs").click();
  return sheet.locator(".cs-jobs");
}

const allDebt = (tab: Tab) =>
  tab.evaluate(() =>
    game.actors.contents
      .flatMap(({ system }) => Object.values(system.ledger ?? {}))
      .reduce((sum, { amount }) => sum + amount, 0),
  );

test(
  "a GM writes and rolls jobs and rumors, and a player sees them through",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm", { version: 13, world: "sample" });
    const player = await table.open("player1");
    const [prepared, seen] = [await jobsTab(gm), await jobsTab(player)];
    const editor = gm.locator(".cs-job-editor");
    const cards = await gm.evaluate(() => game.messages.size);

    await test.step("bad input is named, and closing the editor loses nothing", async () => {
      await button(prepared, "Add a job").click();
      await editor.getByLabel("Title").fill(MARKUP);
      await editor.getByLabel("Their name").fill("Ilse");
      await editor.getByLabel("Task").selectOption("Steps to check off");
      await editor.locator("[name=steps]").fill("Ask the miller\n\n");
      await editor.getByLabel("Coins").fill("1.200");
      await button(editor, "Save, hidden").click();
      await expect(gm.notifications.last()).toContainText("1.200");
      await editor.locator("[data-action=close]").click();
      await expect(editor).toHaveCount(0);
      await button(prepared, "Add a job").click();
      await expect(editor.getByLabel("Title")).toHaveValue(MARKUP);
      await editor.getByLabel("Coins").fill("1,200");
      await gm.evaluate(async () => void (await Item.create({ name: "Signet", type: "gear" })));
      await closeSheets(gm);
      await gm.drag((await gm.sidebar("items")).getByText("Signet"), editor.getByLabel("Title"));
      await expect(editor.locator(".cs-job-item")).toContainText("Signet");
      await gm.sidebar("combat");
      await button(editor, "Save, hidden").click();
    });

    await test.step("it is hidden, with no card, until it is offered", async () => {
      await jobsTab(gm);
      await expect(prepared).toContainText(MARKUP);
      await table.settled();
      await expect(seen).toContainText("No jobs or rumors yet");
      expect(await gm.evaluate(() => game.messages.size)).toBe(cards);
      await button(prepared, "Offer").click();
      await expect(player.lastCard).toContainText(`Ilse offers a job: ${MARKUP}`);
    });

    await test.step("one click takes it, and one hands it in", async () => {
      await withinClicks(player, "take a job", 1, () => button(seen, "Take the job").click());
      await seen.getByRole("checkbox", { name: "Ask the miller" }).click();
      await expect(seen).toContainText("Collect the reward");
      const coins = Number((await seen.locator(".cs-job-reward").first().innerText()).replace(/\D/g, ""));
      expect(coins).toBeGreaterThanOrEqual(1200);
      const before = await allDebt(gm);
      await expect(gm.tracker).toContainText("can be handed in here");
      await withinClicks(player, "hand in a job", 1, () => button(seen, "Hand in").click());
      await expect(seen).toContainText("Past jobs and rumors (1)");
      await expect.poll(() => allDebt(gm)).toBe(before - coins);
      await expect(player.lastCard).toContainText("Signet");
    });

    await test.step("its journal is deleted only on purpose, and that can be undone", async () => {
      await gm.evaluate(async () => void (await game.journal.get("CurvedSwordJobs0").delete()));
      await expect(gm.dialog).toContainText("1 job goes.");
      await button(gm.dialog, "Clear them").click();
      await expect(seen).toContainText("No jobs or rumors yet");
      await expect.poll(() => gm.evaluate(() => game.journal.has("CurvedSwordJobs0"))).toBe(false);
      await closeSheets(gm);
      await button(gm.lastCard, "Undo").click();
      await expect(seen).toContainText("Past jobs and rumors (1)");
    });

    await test.step("one click rolls a job, and one a rumor", async () => {
      await jobsTab(gm);
      for (const [place, thing] of ["job", "rumor"].entries()) {
        await withinClicks(gm, `roll a ${thing}`, 1, async () => {
          await button(prepared, `Roll a ${thing}`).click();
          await expect(prepared).toContainText(`Hidden from players (${place + 1})`);
        });
      }
    });

    await setOut(gm);
    await closeSheets(player);
    const at = { q: 0, r: -1 };
    const job = { title: "Look north", patron: { name: "Ilse" }, goal: { kind: "Reach" }, place: { at } };
    await must(gm, "addJob", { ...job, days: 9, coins: 40, offered: true });
    await must(gm, "addRumor", { text: "Gold lies about.", at, heard: true });
    const atlas = await openAtlas(player);
    await button(atlas, /^Jobs/).click();

    await test.step("an edit changes only what the GM changed", async () => {
      await jobsTab(gm);
      await button(prepared.locator(".cs-rumor", { hasText: "Gold lies" }), "More for Rumor").click();
      await button(gm.dialog, "Edit").click();
      await editor.locator("[name=truth]").selectOption("False");
      await button(editor, "Save").click();
      await expect(prepared.locator(".cs-rumor", { hasText: "Gold lies" })).toContainText("It is false.");
      await table.settled();
      await expect(atlas.locator(".cs-rumor")).toContainText("Gold lies about.");
      await expect(atlas.locator(".cs-rumor")).not.toContainText("false");
    });

    await test.step("both show on the atlas, and a walk settles both", async () => {
      await button(atlas.locator(".cs-job"), "Take the job").click();
      await expect(atlas.locator(".cs-job")).toContainText("9 days left");
      await expect(atlas.locator("[data-pin=job]")).toHaveCount(1);
      await must(gm, "travel", { to: at });
      await expect(player.lastCard).toContainText("The rumor is false");
      await expect(player.lastCard).toContainText("Look north: the goal is met");
    });
  },
);
