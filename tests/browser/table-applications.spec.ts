import { expect, userId, usually } from "./support/table.ts";
import { refusal, test } from "./support/tiny-system.ts";

for (const version of usually(13)) {
  test(`v${version}: message modes apply only when asked, and hide a blind roll`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const player = await table.open("player1");
    await player.evaluate(() => practiceTable.installDiceSoNice());
    await player.getByLabel("Roll mode").selectOption("Blind to the GM");
    await player.say("<b>hello</b>");
    await expect(gm.lastCard.locator(".message-content")).toHaveText("<b>hello</b>");
    await player.scriptDice(4, 2);
    await player.say("/r 1d6 * 10 + 1d6");
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("42");
    await expect(player.lastCard.locator(".dice-total")).toHaveText("?");
    expect(await player.evaluate(() => practiceTable.shownDice)).toEqual([]);
    expect(await gm.evaluate(() => game.messages.map(({ whisper }) => whisper))).toEqual([
      [],
      [userId("gm"), userId("gm2")],
    ]);
    const otherSetting = version === 13 ? "messageMode" : "rollMode";
    expect(await refusal(gm.evaluate((key) => game.settings.get("core", key), otherSetting))).toMatch(
      /not a registered/,
    );
  });
}

test("sheets save, redraw and fail as Foundry's do, and an uploaded picture shows on a hex scene", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await gm.evaluate(async () => void (await Actor.create({ name: "Ash", type: "hero" })));
  const sheet = await gm.openSheet("Ash");
  await expect(sheet.getByRole("button", { name: "Nothing" })).toHaveCSS("min-height", "3px");
  await sheet.getByLabel("Health").fill("5");
  await sheet.getByLabel("Health").press("Tab");
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].system.health.value)).toBe(5);
  await gm.settled();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.keyboard.type("Owes money");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].system.notes)).toBe("<p>Owes money</p>");
  await gm.settled();

  await sheet.getByLabel("Name").evaluate((input) => Object.assign(input, { value: "Half-typed" }).focus());
  await gm.evaluate(async () => void (await game.actors.contents[0].update({ "system.health.value": 1 })));
  await expect(sheet.getByLabel("Health")).toHaveValue("1");
  await expect(sheet.getByLabel("Name")).toHaveValue("Ash");
  await expect(sheet.getByLabel("Name")).toBeFocused();

  const twoRoots = gm.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const App = HandlebarsApplicationMixin(ApplicationV2);
    App.PARTS = { body: { template: "systems/curved-sword/two-roots.hbs" } };
    return new App().render({ force: true });
  });
  expect(await refusal(twoRoots)).toMatch(/single HTML element/);
  const oldHelper = gm.evaluate(() =>
    foundry.applications.handlebars.renderTemplate("systems/curved-sword/old-helper.hbs"),
  );
  expect(await refusal(oldHelper)).toMatch(/Missing helper: "select"/);
  expect(await refusal(gm.evaluate(() => renderTemplate))).toMatch(/deprecated/);
  expect(await refusal(gm.evaluate(() => game.actors.contents[0].data))).toMatch(/has no Actor.data/);
  expect(await refusal(gm.evaluate(() => foundry.appv1))).toMatch(/has no foundry.appv1/);
  expect(await gm.evaluate(() => foundry.utils.getRoute("a.svg"))).toBe("/some/prefix/a.svg");

  await gm.evaluate(async () => {
    const picker = foundry.applications.apps.FilePicker.implementation;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>`;
    await picker.createDirectory("data", "maps");
    const { path } = await picker.upload("data", "maps", new File([svg], "a.svg", { type: "image/svg+xml" }));
    const levels = [{ name: "Ground", background: { src: path } }];
    await Scene.create({
      name: "Map",
      padding: 0,
      grid: { type: 4, size: 100 },
      levels,
      notes: [{ x: 900, y: 900, text: "Well" }],
    });
  });
  await gm.restart();
  await expect(gm.getByRole("img", { name: "Map" })).toHaveJSProperty("naturalWidth", 7);
  await expect(gm.getByRole("button", { name: "Well" })).toBeVisible();
  const centre = await gm.evaluate(() => canvas.scene.grid.getCenterPoint({ x: 150, y: 160 }));
  expect(centre).toEqual({ x: expect.closeTo((1.25 * 200) / Math.sqrt(3)), y: 150 });
});

test("a full or blocked store is reported at once", async ({ table, context }) => {
  const gm = await table.open("gm");
  await gm.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await gm.say("Lost words");
  await expect(gm.notifications.first()).toContainText("storage is full");
  await expect(gm.getByLabel("Chat message")).toHaveValue("Lost words");
  await expect(gm.cards).toHaveCount(0);
  await gm.evaluate(() => void (IDBObjectStore.prototype.put = IDBObjectStore.prototype.add));
  await gm.sidebar("settings");
  await gm.getByRole("button", { name: "Start again" }).click();
  await gm.dialog.getByRole("button", { name: "Empty world" }).click();
  await expect(gm.notifications.last()).toContainText("storage is full, so the world stays as it was");

  await context.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    IDBFactory.prototype.open = Storage.prototype.getItem = LockManager.prototype.request = deny;
  });
  await gm.restart();
  await expect(gm.notifications).toContainText("storage is unavailable");
  await gm.say("Still playing");
  await expect(gm.lastCard).toContainText("Still playing");
});
