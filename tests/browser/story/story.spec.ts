import { readFileSync } from "node:fs";
import { closeSheets } from "../support/atlas.ts";
import { button } from "../support/button.ts";
import { debtOf, idOf, MARKUP, must, ORIEL } from "../support/party.ts";
import { expect, test } from "../support/table.ts";
import { beginStory, openBook, setLiving } from "./month.ts";

const PELL = "Pell Quillon";

test("the book is rewritten and saved, and tells of an ambition and of what was done with no GM", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const { oriel } = await beginStory(gm, MARKUP);
  const book = await openBook(gm);

  await test.step("an answer has its prompt, and takes a reading", async () => {
    await expect(book.locator(".cs-oracle-entry")).toContainText(/Yes, but….*Hungry guest/s);
    await book.getByRole("textbox", { name: "Your reading of the answer" }).fill("His sister had come.");
    await gm.keyboard.press("Tab");
    await expect(book.locator(".cs-reading")).toHaveText("His sister had come.");
  });

  await test.step("the title is rewritten", async () => {
    await button(book, "Edit").click();
    await book.getByRole("textbox", { name: "Title of this chapter" }).fill(MARKUP);
    await button(book, "Done").click();
    await expect(book.locator("h2.cs-chapter-title")).toHaveText(MARKUP);
  });

  await test.step("the page needs no other file, and the picture is one", async () => {
    let saved = gm.waitForEvent("download");
    await button(book, "Save the book").click();
    await gm.dialog.getByRole("button", { name: "HTML" }).click();
    const html = readFileSync(await (await saved).path(), "utf8");
    const found = await gm.evaluate((text) => {
      const page = new DOMParser().parseFromString(text, "text/html");
      return [
        page.querySelector("h2").textContent,
        page.querySelectorAll("img, script, link, button").length,
      ];
    }, html);
    expect(found).toEqual([MARKUP, 0]);
    expect(html.match(/url\((?!"?(data:\w|#))[^)]*\)/g)).toBeNull();
    saved = gm.waitForEvent("download");
    await button(book, "Share this chapter").click();
    const picture = readFileSync(await (await saved).path());
    expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 2000]);
  });

  await gm.evaluate(() => void foundry.applications.instances.get("cs-chronicle").close());
  await closeSheets(gm);
  const who = await idOf(gm, PELL);
  await must(gm, "addEntry", { who, amount: -900, note: "Another legacy" });
  const player = await table.open("player2");
  const sheet = await player.openSheet(PELL);
  const debt = await debtOf(gm, PELL);

  await test.step("it is on the sheet only in a living world", async () => {
    await expect(button(sheet, "Ambition")).toHaveCount(0);
    await setLiving(gm, true);
    await button(sheet, "Ambition").click();
    await button(sheet, "Take: A house and no debt").click();
    await expect(sheet.locator(".cs-ambition-steps > li")).toHaveCount(5);
    await setLiving(gm, false);
    await expect(sheet.locator(".cs-skills")).toBeVisible();
    await setLiving(gm, true);
    await button(sheet, "Ambition").click();
    await button(sheet, "Give up").click();
    await button(player.dialog, "Give up").click();
  });

  await test.step("one of her own has a step that costs coins", async () => {
    await sheet.getByRole("textbox", { name: "Your own ambition" }).fill(MARKUP);
    await player.keyboard.press("Enter");
    await sheet.getByRole("textbox", { name: "A new step…" }).fill("Sails");
    await sheet.getByRole("combobox", { name: "Kind of step" }).selectOption("pay");
    await sheet.getByRole("textbox", { name: "How many, or how many coins" }).fill("120");
    await button(sheet, "Add step").click();
    await sheet.getByRole("button", { name: "Pay for: Sails" }).click();
    await expect(sheet.locator(".cs-ambition-steps > .is-done")).toHaveCount(1);
    expect(await debtOf(gm, PELL)).toBe(debt + 120);
  });

  await test.step("she retires", async () => {
    await button(sheet.locator(".cs-ambition"), "Retire").click();
    await player.dialog.getByRole("textbox").fill("She sailed west.");
    await button(player.dialog, "Retire").click();
    await expect(sheet).toContainText("Retired, and no longer in the party.");
  });

  await test.step("the book has her epilogue, and an advance made with no GM until it is undone", async () => {
    await must(gm, "checkIn");
    await gm.leave();
    await player.waitForFunction(() => !game.users.activeGM);
    await closeSheets(player);
    const story = (await openBook(player)).locator(".cs-spread");
    await expect(story).toContainText(new RegExp(`Sails.*${PELL} retires.*She sailed west\\.`, "s"));
    await expect(story.locator(".is-milestone")).toContainText(MARKUP);
    const { id } = await must(player, "chooseVocation", { who: oriel, slug: "beggar" });
    await expect(story.getByRole("heading", { name: `${ORIEL} the Beggar` })).toBeVisible();
    await expect(story.locator(".cs-graph .is-advance")).toHaveCount(1);
    await must(player, "undo", { id });
    await expect(story.locator(".is-milestone")).toHaveCount(1);
  });
});
