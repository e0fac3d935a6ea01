import { readFile } from "node:fs/promises";
import { expect, test as withRealSystem } from "./support/table.ts";
import { test } from "./support/tiny-system.ts";

const NAME = `Ogre's "Big" <img src=x> & Co`;

async function choose(tab, target, entry) {
  await target.click({ button: "right" });
  await tab.locator("#context-menu").getByRole("button", { name: entry }).click();
}

withRealSystem("a first visit finds the party on the battlefield", async ({ table, context }) => {
  const gm = await table.open("gm", { world: "sample" });
  await expect(gm.locator(".token")).toHaveCount(4);
  await expect(gm.locator("#stage .background")).toHaveAttribute("src", /battlefield/);
  await gm.openPack("foes");
  await gm.sidebar("actors");
  expect(await gm.axe()).toEqual([]);
  const opening = context.waitForEvent("page");
  await gm.getByRole("link", { name: "Player 2" }).click();
  const player = await opening;
  await expect(player.getByText("Player 2 (you)")).toBeVisible();
  const owned = await player.evaluate(() => canvas.scene.tokens.filter(({ isOwner }) => isOwner).length);
  expect(owned).toBe(2);
  await player.locator(".token").last().dblclick();
  await expect(player.locator(".application.sheet")).toBeVisible();
});

test("a GM places, moves, hides and deletes a token", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await gm.evaluate(async () => void (await Scene.create({ name: "Map", width: 1000, height: 1000 })));
  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.dialog.getByLabel("Name").fill(NAME);
  await gm.keyboard.press("Enter");
  await gm.locator(".tiny").getByRole("button", { name: "Close Window" }).click();

  const place = () => player.evaluate(() => canvas.scene.tokens.map(({ x, y }) => [x, y]));
  await gm.drag(gm.getByRole("link", { name: NAME }), { x: 560, y: 540 });
  await expect.poll(place).toEqual([[500, 500]]);
  await gm.drag(gm.token(NAME), { x: 850, y: 650 });
  await expect.poll(place).toEqual([[800, 600]]);
  await player.drag(player.token(NAME), { x: 450, y: 450 });
  await choose(player, player.token(NAME), "Target");
  expect(
    await player.evaluate(() => [...game.user.targets].map(({ document }) => [document.name, document.x])),
  ).toEqual([[NAME, 800]]);

  await choose(gm, gm.token(NAME), "Add to combat");
  await expect(player.tracker).toContainText(NAME);
  await choose(gm, gm.token(NAME), "Hide");
  await expect(player.token(NAME)).toHaveCount(0);
  await gm.token(NAME).click();
  await gm.keyboard.press("Delete");
  await expect.poll(place).toEqual([]);

  await choose(gm, gm.getByRole("link", { name: NAME }), "Active Effects");
  await gm.getByRole("button", { name: "Add an effect" }).click();
  await gm.getByLabel("Attribute key").fill("system.health.value");
  await gm.getByLabel("Value").fill("2");
  await gm.getByRole("button", { name: "Save Effect" }).click();
  await expect.poll(() => player.evaluate(() => game.actors.contents[0].system.health.value)).toBe(5);

  await gm.drag(gm.getByRole("link", { name: NAME }), gm.getByRole("button", { name: "Empty slot 1" }));
  await gm.locator("#hotbar").getByRole("button", { name: NAME }).click();
  await expect(gm.locator(".tiny .window-title")).toHaveText(NAME);
});

test("tooltips, tours, the picture chooser and a narrow window work", async ({ table }) => {
  const gm = await table.open("gm", { screen: "bare" });
  await gm.setViewportSize({ width: 900, height: 700 });
  await gm.evaluate(async () => {
    await Actor.create({ name: "Ash", type: "hero" }, { renderSheet: true });
  });

  await gm.getByRole("img", { name: "Portrait" }).click();
  const picture = {
    name: "a.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>`),
  };
  await gm.getByLabel("From your computer").setInputFiles(picture);
  await expect(gm.getByRole("img", { name: "Portrait" })).toHaveJSProperty("naturalWidth", 7);

  await gm.evaluate(() => {
    const steps = [{ id: "only", selector: "#hotbar", title: "The hotbar", content: "Macros go here." }];
    game.tours.register(
      "tiny",
      "first",
      new foundry.nue.Tour({ title: "First steps", display: true, steps }),
    );
  });
  await gm.getByRole("button", { name: "Settings" }).hover();
  await expect(gm.getByRole("tooltip")).toHaveText("Settings");
  await gm.getByRole("button", { name: "Settings" }).click();
  await gm.getByRole("button", { name: "First steps" }).click();
  await gm.getByRole("dialog", { name: "First steps" }).getByRole("button", { name: "Done" }).click();
  expect(await gm.evaluate(() => game.tours.get("tiny.first").status)).toBe("completed");
});

test("a world exported as v13 opens as v14, and a damaged file changes nothing", async ({ table }) => {
  const old = await table.open("gm", { version: 13 });
  await old.evaluate(async () => {
    await Actor.create({ name: "Ash", type: "hero" });
    await Scene.create({ name: "Map", background: { src: "icons/svg/book.svg" } });
  });
  await old.sidebar("settings");
  const saving = old.waitForEvent("download");
  await old.getByRole("button", { name: "Export the world" }).click();
  const text = await readFile(await (await saving).path(), "utf8");

  const gm = await table.open("gm", { version: 14 });
  const player = await table.open("player1");
  await gm.say("Still here");
  await gm.sidebar("settings");
  const offer = async (content) => {
    const choosing = gm.waitForEvent("filechooser");
    await gm.getByRole("button", { name: "Import a world" }).click();
    await (
      await choosing
    ).setFiles({ name: "world.json", mimeType: "application/json", buffer: Buffer.from(content) });
  };
  await offer(text.replace('"value":3', '"value":"three"'));
  await expect(gm.notifications).toContainText(
    `damaged in the Actor "Ash": system.health.value: must be a finite number`,
  );
  await expect(player.lastCard).toContainText("Still here");

  await offer(text);
  await gm.dialog.getByRole("button", { name: "Yes" }).click();
  await expect(player.getByRole("img", { name: "Map" })).toHaveAttribute("src", "icons/svg/book.svg");
  await expect(gm.getByRole("img", { name: "Map" })).toBeVisible();
  await expect(player.cards).toHaveCount(0);

  await gm.sidebar("settings");
  await gm.getByRole("button", { name: "Start again" }).click();
  await gm.dialog.getByRole("button", { name: "Empty world" }).click();
  await expect(player.getByText("No scene is showing")).toBeVisible();
});
