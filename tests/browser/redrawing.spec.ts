import { idOf, must, TEODAR } from "./support/party.ts";
import { expect, test } from "./support/table.ts";

test("on v13 a window is redrawn once for a command, and never waits long for an unfinished one", async ({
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
