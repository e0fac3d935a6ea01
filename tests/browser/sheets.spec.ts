import { addFoe, enter } from "./fight/arena.ts";
import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, idOf, MARKUP, must, ORIEL, TEODAR } from "./support/party.ts";
import { expect, test, userId } from "./support/table.ts";

const edit = (sheet) => sheet.locator("[data-action=toggleMode]").click();
const tile = (sheet, name) => sheet.locator(".cs-slot", { hasText: name });
const stored = (tab, id) => tab.evaluate((key) => game.actors.get(key).toObject(), id);
const update = (tab, id, change) =>
  tab.evaluate(async ([key, data]) => void (await game.actors.get(key).update(data)), [id, change]);
const place = (sheet, position) =>
  sheet.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);
const close = (sheet) =>
  sheet.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).close()));

test("sheets move items, read numbers, keep effects out of base values, and close cleanly", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const [who, other] = [await idOf(gm, TEODAR), await idOf(gm, ORIEL)];
  const sheet = await gm.openSheet(TEODAR);

  await test.step("an item moves between Slots and characters by drag and by keyboard, and there is always one", async () => {
    await place(sheet, { left: 0, top: 0, width: 640 });
    const [first, second, ...rest] = await carried(gm, TEODAR);
    const hers = await carried(gm, ORIEL);
    await gm.drag(tile(sheet, first).locator("img"), tile(sheet, second));
    await expect(sheet.locator(".cs-slot").first()).toContainText(second);
    await tile(sheet, first).getByRole("button").first().press("Alt+ArrowUp");
    await expect.poll(() => carried(gm, TEODAR)).toEqual([first, second, ...rest]);
    await expect(tile(sheet, first).getByRole("button").first()).toBeFocused();

    await update(gm, other, { "system.slots": hers.length + 1 });
    const oriel = await gm.openSheet(ORIEL);
    await place(oriel, { left: 650, top: 0, width: 640 });
    await gm.drag(tile(sheet, "Flute").locator("img"), oriel.locator("section.cs-slots"));
    await expect(tile(oriel, "Flute")).toBeVisible();
    await gm.drag(tile(sheet, first).locator("img"), oriel.locator("section.cs-slots"));
    await expect(gm.dialog).toContainText(`${ORIEL} has no free Slot`);
    await button(gm.dialog, "Cancel").click();
    await button(tile(oriel, "Flute"), "Give: Flute").press("Enter");
    await button(gm.dialog, TEODAR).press("Enter");
    await expect.poll(() => carried(gm, ORIEL)).toEqual(hers);
    expect((await carried(gm, TEODAR)).toSorted()).toEqual([first, second, ...rest].toSorted());
    await close(oriel);
  });

  await test.step("an Active Effect counts, a redraw keeps the scroll, and the bonus is never saved", async () => {
    const { system: base } = await stored(gm, who);
    await place(sheet, { width: 780, height: 480 });
    const skills = sheet.locator(".cs-skills");
    await skills.evaluate((list) => list.scrollTo(0, 60));
    await gm.evaluate(async (id) => {
      const changes = ["stamina.max", "slots", "skills.law.rank"].map((path) => ({
        key: `system.${path}`,
        mode: 2,
        value: "1",
      }));
      await game.actors.get(id).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]);
    }, who);
    await expect(sheet.locator("[data-skill=law]")).toContainText(`${base.skills.law.rank + 1}in6`);
    await expect(sheet).toContainText(`of ${base.slots + 1} filled`);
    await gm.settled();
    expect(await skills.evaluate(({ scrollTop }) => scrollTop)).toBe(60);

    await edit(sheet);
    await sheet.getByLabel("Stamina now").fill("2");
    await gm.keyboard.press("Enter");
    await must(gm, "buyItem", { who, slug: "sling" });
    await button(sheet.locator(".cs-tab-bar"), "Notes").click();
    await button(sheet.locator(".tab[data-tab=notes]"), /^Remove/).click();
    await expect
      .poll(() => stored(gm, who))
      .toMatchObject({
        effects: [],
        system: { stamina: { value: 2, max: base.stamina.max }, slots: base.slots, skills: base.skills },
      });
  });

  await test.step("a closed sheet lets go of what it drew, and draws it afresh when opened again", async () => {
    await gm.settled();
    const forage = await sheet.locator("[data-skill=forage]").elementHandle();
    await close(sheet);
    expect(await forage.evaluate((row) => row.closest("[data-application-part]"))).toBeNull();
    await gm.openSheet(TEODAR);
    await expect(sheet.locator("[data-skill=forage]")).toBeAttached();
    await close(sheet);
  });

  await test.step("a sheet whose document is deleted while it opens does not stay open", async () => {
    await gm.evaluate(async () => {
      for (const type of ["settlement", "character", "enemy"]) {
        const actor = await Actor.create({ name: "Fleeting", type });
        const { sheet } = actor;
        const prepare = sheet._prepareContext.bind(sheet);
        sheet._prepareContext = async (options) => {
          if (game.actors.has(actor.id)) await actor.delete();
          return prepare(options);
        };
        await sheet.render({ force: true });
      }
    });
    await expect(gm.locator(".cs-sheet")).toHaveCount(0);
  });

  await test.step("numbers mean what they look like, and anything else keeps the old one and says why", async () => {
    await gm.evaluate(
      async () => void (await Item.create({ name: "Saber", type: "weapon", system: { price: 0 } })),
    );
    const item = await gm.openSheet("Saber");
    await expect(item).toContainText("With a price of 0, no market sells it");
    await edit(item);
    const [price, name] = ["Price", "Name"].map((label) => item.getByLabel(label, { exact: true }));
    const type = async (text) => {
      await price.fill(text);
      await price.press("Enter");
      await gm.settled();
      return gm.evaluate(() => game.items.getName("Saber").system.price);
    };
    expect([await type("1,200"), await type("+50")]).toEqual([1200, 50]);
    for (const [text, why] of [
      ["", "needs a number"],
      ["1,5", "“1,5” is not"],
      ["−50", "outside 0 to"],
    ]) {
      expect(await type(text)).toBe(50);
      expect((await gm.notices()).at(-1)).toContain(why);
      await expect(price).toHaveValue(/^\+?50$/);
    }
    await name.fill("x".repeat(201));
    await gm.keyboard.press("Enter");
    await expect(gm.notifications.last()).toContainText("at most 200 characters");
    // The words stay, marked as not saved, to be shortened.
    await expect(name).toHaveValue("x".repeat(201));
    await expect(name).toHaveAttribute("aria-invalid", "true");
    expect(await gm.evaluate(() => game.items.contents.map(({ name }) => name))).toEqual(["Saber"]);
  });
});

test("a player's sheets keep typing, keep markup as text, and show no more than is shared", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const [who, other] = [await idOf(gm, TEODAR), await idOf(gm, ORIEL)];
  const ownership = { default: 0, [userId("player1")]: 1 };
  await update(gm, other, { name: MARKUP, ownership, "system.slots": 0, "system.notes": "<p>Known.</p>" });
  const weapon = await gm.evaluate(
    async ([id, name]) => (await game.actors.get(id).items.getName("Halberd").update({ name })).uuid,
    [who, MARKUP],
  );
  const player = await table.open("player1");

  await test.step("while the GM makes and names every type of document, a bystander writes nothing", async () => {
    const writes = () => gm.evaluate((user) => practiceTable.writesByUser[user] ?? 0, userId("player1"));
    await table.settled();
    const before = await writes();
    await gm.evaluate(async () => {
      for (const kind of [Actor, Item]) {
        for (const type of Object.keys(CONFIG[kind.documentName].dataModels)) {
          const made =
            type === "party"
              ? game.actors.find((actor) => actor.type === type)
              : await kind.create({ name: type, type, ownership: { default: 3 } });
          await made.update({ name: `My ${type}` });
        }
      }
    });
    await table.settled();
    expect(await writes()).toBe(before);
  });

  await test.step("limited permission shows a name and picture, on the sheet and in the party", async () => {
    const hers = await player.openSheet(`Actor.${other}`);
    await expect(hers.locator(".window-content")).toHaveText(`${MARKUP} Known.`, { useInnerText: true });
    const rows = (await player.openSheet("My party")).locator(".cs-members tr");
    await expect(rows.filter({ hasText: MARKUP })).toHaveText(MARKUP, { useInnerText: true });
    await expect(rows.filter({ hasText: TEODAR })).toContainText("of 8");
    await closeSheets(player);
  });

  const sheet = await player.openSheet(TEODAR);
  const macro = button(player.locator("#hotbar"), `${MARKUP} (${TEODAR})`);

  await test.step("a name full of markup stays text in dialogs, messages and macros", async () => {
    await player.drag(tile(sheet, MARKUP).locator("img"), player.locator('#hotbar [data-slot="1"]'));
    await macro.hover();
    await expect(player.locator("#tooltip")).toContainText(MARKUP);
    await edit(sheet);
    await button(tile(sheet, MARKUP), /^Give/).click();
    await expect(player.dialog).toContainText(`Who gets ${MARKUP}?`);
    await button(player.dialog, MARKUP).click();
    await expect(player.notifications.last()).toContainText(`${MARKUP} has no free Slot`);
  });

  await test.step("typing survives someone else's change, and Enter saves only that field", async () => {
    const name = sheet.getByLabel("Name", { exact: true });
    await name.fill("Teodar the old");
    for (let step = 0; step < 3; step++) await player.keyboard.press("ArrowLeft");
    await update(gm, who, { "system.stamina.value": 1 });
    await expect(sheet.getByLabel("Stamina now")).toHaveValue("1");
    await table.settled();
    const cards = await gm.evaluate(() => game.messages.size);
    expect((await stored(player, who)).name).toBe(TEODAR);
    await player.keyboard.type("B");
    await player.keyboard.press("Enter");
    await expect
      .poll(() => stored(gm, who))
      .toMatchObject({ name: "Teodar the Bold", system: { stamina: { value: 1 } } });
    expect(await gm.evaluate(() => game.messages.size)).toBe(cards);
    await closeSheets(player);
  });

  await test.step("a weapon's macro strikes whatever the names, and says so once the weapon is gone", async () => {
    await player.scriptDice(6);
    await macro.click();
    await expect(player.lastCard).toContainText(MARKUP);
    await expect(player.lastCard.locator(".cs-card-verdict")).toContainText("Hit");

    await enter(gm, "Teodar the Bold", "middle");
    await addFoe(gm, `Foe ${MARKUP}`, "short", ["mace"]);
    await must(gm, "startFight");
    await table.settled();
    await gm.scriptDice(6, 1, 1);
    await player.evaluate((foe) => canvas.scene.tokens.getName(foe).object.setTarget(true), `Foe ${MARKUP}`);
    await macro.click();
    await expect(gm.lastCard).toContainText(/−\d Stamina/);

    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), weapon);
    await table.settled();
    await macro.click();
    await expect(player.notifications.last()).toContainText(/item/i);
    for (const tab of [gm, player]) await expect(tab.locator('img[src="x"]')).toHaveCount(0);
  });
});
