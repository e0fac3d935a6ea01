import { button } from "./support/button.ts";
import { idOf, must, TEODAR } from "./support/party.ts";
import { storedDay } from "./support/road.ts";
import { expect, test } from "./support/table.ts";

test("on v13 a window is redrawn once for a command, and loses nothing while it lags behind", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const [sheet, who] = [await gm.openSheet(TEODAR), await idOf(gm, TEODAR)];
  await table.settled();
  await gm.evaluate((id) => {
    globalThis.drawings = 0;
    game.actors.get(id).sheet.addEventListener("render", () => drawings++);
  }, who);
  const drawings = () => table.settled().then(() => gm.evaluate(() => globalThis.drawings));

  await test.step("an item and its price are two writes, and one drawing", async () => {
    await must(gm, "buyItem", { who, slug: "sling" });
    expect(await drawings()).toBe(1);
    await expect(sheet.locator("section.cs-slots")).toContainText("Sling");
  });

  await test.step("a part that has not changed stays on the page", async () => {
    const part = await sheet.locator("[data-application-part=tabs]").elementHandle();
    await gm.evaluate(async () => void (await Item.create({ name: "Map", type: "gear" })));
    expect(await drawings()).toBe(2);
    expect(await part.evaluate(({ isConnected }) => isConnected)).toBe(true);
  });

  const party = await gm.openSheet("The Long Arrears");
  await test.step("what waits floats while its window is put aside, and the window catches up", async () => {
    await gm.sidebar("actors");
    await party.locator("[data-action=build]").click();
    await expect(party).toBeHidden();
    await must(gm, "requestTest", { among: [who], skill: "hide" });
    await expect(gm.locator(".cs-floating .cs-waiting")).toBeVisible();
    await button(gm.locator(".cs-builder"), "Close Window").dispatchEvent("click");
    await expect(button(party, /^Roll for Teodar/)).toBeVisible();
    await expect(gm.locator(".cs-floating .cs-waiting")).toHaveCount(0);
  });

  await test.step("the browser is told to ask before half-typed words go with the tab", async () => {
    const mayLeave = () => gm.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await button(sheet, "Edit").dispatchEvent("click");
    expect(await mayLeave()).toBe(true);
    await sheet.locator("input[name=name]").fill("Teo");
    expect(await mayLeave()).toBe(false);
  });

  await test.step("while dice are in the air, a replaced name is told of, and a day is not ended twice", async () => {
    await gm.evaluate(
      async (actor) => void (await game.actors.get(actor).update({ "system.skills.law.rank": 2 })),
      who,
    );
    const { id } = await must(gm, "useSkill", { who, skill: "law" });
    await table.settled();
    await gm.evaluate(
      async ([card, actor]) => {
        const [{ promise, resolve: land }, { setTimeout: later }] = [Promise.withResolvers(), globalThis];
        // However slow this machine is, the windows wait for these dice.
        globalThis.setTimeout = (task, ms) => ms !== 5000 && later(task, ms);
        game.dice3d = { showForRoll: () => promise, waitFor3DAnimationByMessageID: () => promise };
        Hooks.callAll("diceSoNiceMessageProcessed", card, { willTrigger3DRoll: true });
        await game.system.api.run("endDay");
        await game.actors.get(actor).update({ name: "Vask" });
        document.activeElement.blur();
        document.querySelector(".cs-party [data-command=endDay]").click();
        globalThis.setTimeout = later;
        land();
      },
      [id, who],
    );
    await expect(party).toContainText("Day 2");
    await expect.poll(() => gm.notices()).toContainEqual(expect.stringContaining("saved “Vask”"));
    await table.settled();
    expect(await storedDay(gm)).toBe(2);
  });

  await test.step("a command that its tab never finishes", async () => {
    await gm.evaluate(async (id) => {
      await game.journal.get("CurvedSwordUndo0").pages.contents.at(-1).update({ "system.status": "pending" });
      await game.actors
        .get(id)
        .items.find(({ name }) => name === "Sling")
        .update({ name: "Catapult" });
    }, who);
    await expect(sheet.locator("section.cs-slots")).toContainText("Catapult");
  });
});
