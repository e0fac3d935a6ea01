import { clickHex, openAtlas, setOut } from "./support/atlas.ts";
import { debtOf, TEODAR } from "./support/party.ts";
import { expect, test, userId, usually } from "./support/table.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const editorIn = (sheet) => sheet.locator("prose-mirror [contenteditable]");
const call = (window, method) =>
  window.evaluate(
    async ({ id }, name) => void (await foundry.applications.instances.get(id)[name]()),
    method,
  );
const setDelay = (tab, ms) => tab.evaluate((delay) => practiceTable.setDelay(delay), ms);
const partyOf = (tab) => tab.evaluate(() => game.actors.find(({ type }) => type === "party").uuid);
const update = (tab, uuid, changes) =>
  tab.evaluate(async ([key, data]) => void (await fromUuidSync(key).update(data)), [uuid, changes]);
const proseOf = (tab, uuid) =>
  tab.evaluate((key) => {
    const { notes, description } = fromUuidSync(key).system;
    return (notes ?? description).split(/<[^>]+>/).filter(Boolean);
  }, uuid);

/** Puts a sheet in edit mode, on the tab that holds `selector`. */
async function turnTo(sheet, selector) {
  await sheet.evaluate(async (element, wanted) => {
    const app = foundry.applications.instances.get(element.id);
    if (!app.editing) await Object.assign(app, { editing: true }).render();
    const page = element.querySelector(wanted)?.closest(".tab");
    if (page) app.changeTab(page.dataset.tab, page.dataset.group);
  }, selector);
  return sheet;
}

const openAt = async (tab, uuid, selector) => turnTo(await tab.openSheet(uuid), selector);

async function write(tab, uuid, text) {
  const sheet = await openAt(tab, uuid, "prose-mirror");
  await sheet.locator("prose-mirror .toggle").click();
  await editorIn(sheet).press("Control+End");
  if (await editorIn(sheet).textContent()) await tab.keyboard.press("Enter");
  await tab.keyboard.insertText(text);
  return sheet;
}

/** One document of every type that the system declares. */
const oneOfEach = (gm) =>
  gm.evaluate(async () => {
    const found = [];
    for (const [kind, all] of [
      ["Actor", game.actors],
      ["Item", game.items],
    ]) {
      for (const type of Object.keys(game.system.documentTypes[kind])) {
        const document =
          all.find((one) => one.type === type) ??
          (await CONFIG[kind].documentClass.create({ name: type, type }));
        found.push({ type, uuid: document.uuid });
      }
    }
    return found;
  });

/** Runs in the page. It changes one field of each kind in a sheet, leaves it, and reads what the sheet then draws. */
async function typeInEachField(sheet) {
  const app = foundry.applications.instances.get(sheet.id);
  // A new day is not saved until a question is answered.
  const names = [...sheet.querySelectorAll("input[type=text]:not([data-unsaved] *, [name=day])")].map(
    ({ name }) => name,
  );
  // Rows of one table differ only in the middle of their names.
  const kinds = new Map(names.map((name) => [name.replace(/^(line|price)\.[^.]+/, "$1"), name]));
  const [typed, saved] = [{}, {}];
  for (const name of kinds.values()) {
    const field = () => sheet.querySelector(`input[name="${name}"]`);
    const page = field().closest(".tab");
    if (page) app.changeTab(page.dataset.tab, page.dataset.group);
    const { value, dataset } = field();
    const step = Number(value) >= Number(dataset.max ?? Infinity) ? -1 : 1;
    typed[name] = "number" in dataset ? String(Number(value) + step) : `${value}x`;
    field().select();
    field().focus();
    document.execCommand("insertText", false, typed[name]);
    field().blur();
    // The attribute is what was drawn, and the property is what was typed.
    const drawn = () => (field().ariaInvalid ? "refused" : field().getAttribute("value"));
    for (let polls = 0; polls < 2000 && ![typed[name], "refused"].includes(drawn()); polls++)
      await new Promise((resolve) => setTimeout(resolve, 10));
    saved[name] = drawn();
  }
  await app.close();
  return { typed, saved };
}

for (const version of usually(14)) {
  test(`v${version}: every editor and field of a sheet outlasts a redraw, and is saved on leaving`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const documents = await oneOfEach(gm);
    expect(documents.length).toBeGreaterThan(8);
    const ways = {
      closing: (sheet) => sheet.locator("[data-action=close]").click(),
      escape: async (sheet) => {
        await editorIn(sheet).blur();
        await gm.keyboard.press("Escape");
      },
      mode: (sheet) => button(sheet, "Done").click(),
      tab: (sheet) => sheet.locator(".cs-tabs > button").first().click(),
    };

    for (const { type, uuid } of documents) {
      await test.step(`${type}: rich text`, async () => {
        const written = await proseOf(gm, uuid);
        for (const [way, leave] of Object.entries(ways)) {
          // The sheets share one base class, so one of them is left in every way.
          if (way !== "closing" && type !== "character") continue;
          const sheet = await write(gm, uuid, way);
          await call(sheet, "render");
          await expect(editorIn(sheet)).toBeFocused();
          await leave(sheet);
          written.push(way);
          await expect.poll(() => proseOf(gm, uuid), { intervals: [20] }).toEqual(written);
          await gm.settled();
        }
      });

      await test.step(`${type}: plain fields`, async () => {
        const sheet = await openAt(gm, uuid, "input");
        const { typed, saved } = await sheet.evaluate(typeInEachField);
        expect(Object.keys(typed).length).toBeGreaterThan(0);
        expect(saved).toEqual(typed);
        expect(await gm.notices()).toEqual([]);
      });
    }

    await test.step("a plain field is saved when its sheet closes", async () => {
      const { uuid } = documents.at(-1);
      const sheet = await openAt(gm, uuid, "input");
      await sheet.locator("input[name=name]").fill("Last words");
      await call(sheet, "render");
      await call(sheet, "close");
      await gm.waitForFunction((key) => fromUuidSync(key).name === "Last words", uuid);
    });
  });
}

for (const version of usually(13)) {
  test(`v${version}: on a slow line with two writers, no words are lost or sent twice`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");
    const party = await partyOf(gm);
    const teodar = await gm.evaluate((name) => game.actors.getName(name).uuid, TEODAR);
    await update(gm, party, { "system.notes": "<p>Start</p>" });
    await table.settled();

    await test.step("two who write the party's notes are both kept, one after the other or at once", async () => {
      const [hers, his] = [await write(gm, party, "Rope"), await write(player, party, "Salt")];
      await button(hers, "Save").click();
      await table.settled();
      await button(his, "Save").click();
      await expect.poll(() => proseOf(gm, party)).toEqual(["Start", "Rope", "Salt"]);
      await table.settled();
      expect((await player.notices()).at(-1)).toContain("both kept");

      await write(gm, party, "Oil");
      await write(player, party, "Figs");
      await Promise.all([gm, player].map((tab) => setDelay(tab, 600)));
      await Promise.all([hers, his].map((sheet) => call(sheet, "close")));
      await expect
        .poll(async () => (await proseOf(gm, party)).toSorted())
        .toEqual(["Figs", "Oil", "Rope", "Salt", "Start"]);
      await Promise.all([gm, player].map((tab) => setDelay(tab, 0)));
      await table.settled();
    });

    await test.step("the second to type a name is told, and keeps it", async () => {
      const sheet = await openAt(player, teodar, "input");
      const name = sheet.getByRole("textbox", { name: "Name" });
      await name.fill(`${TEODAR} II`);
      await update(gm, teodar, { name: "Teo" });
      await table.settled();
      await name.press("Enter");
      await expect(player.notifications.last()).toContainText("changed to “Teo”");
      await expect(name).toHaveValue(`${TEODAR} II`);
      await name.press("Enter");
      await gm.waitForFunction((typed) => game.actors.getName(typed), `${TEODAR} II`);
      await update(gm, teodar, { name: TEODAR });
      await table.settled();
    });

    await test.step("a word being composed and a list in use stay, while the sheet around them changes", async () => {
      const sheet = await openAt(player, teodar, "[name='entry.note']");
      const note = sheet.locator("[name='entry.note']");
      const keyboard = await player.context().newCDPSession(player);
      await note.focus();
      await keyboard.send("Input.imeSetComposition", { text: "しお", selectionStart: 2, selectionEnd: 2 });
      await update(gm, teodar, { "system.gems": 7 });
      await expect(sheet.locator("[name='system.gems']")).toHaveValue("7");
      await keyboard.send("Input.insertText", { text: "塩" });
      await expect(note).toHaveValue("塩");

      await table.settled();
      const list = await sheet.locator("select[name='system.fate']").elementHandle();
      await list.focus();
      await update(gm, teodar, { "system.gems": 8 });
      await expect(sheet.locator("[name='system.gems']")).toHaveValue("8");
      expect(await list.evaluate((element) => element === document.activeElement)).toBe(true);
      await call(sheet, "close");
    });

    await test.step("the ledger's form keeps its draft, and a double click on Add cost adds −50 once, as 50", async () => {
      const sheet = await openAt(player, teodar, "[name='entry.note']");
      const debt = await debtOf(gm, TEODAR);
      await expect(sheet.locator("[name='entry.note']")).toHaveValue("塩");
      await setDelay(player, 300);
      await sheet.locator("[name='entry.amount']").fill("−50");
      await button(sheet, "Add cost").dblclick();
      await sheet.locator("[name='entry.note']").fill("Next");
      await expect.poll(() => debtOf(gm, TEODAR)).toBe(debt + 50);
      await table.settled();
      expect(await debtOf(gm, TEODAR)).toBe(debt + 50);
      await expect(sheet.locator("[name='entry.note']")).toHaveValue("Next");
      await call(sheet, "close");
    });

    await test.step("the Oracle is asked once, and the next question stays", async () => {
      const sheet = await openAt(player, party, "[name=question]");
      const answers = sheet.locator(".cs-questions li:not(.cs-empty)");
      const asked = await answers.count();
      await sheet.locator("[name=question]").fill("Is it safe?");
      await button(sheet, "Ask").dblclick();
      await sheet.locator("[name=question]").fill("And now?");
      await expect(answers.first()).toContainText("Is it safe?");
      await table.settled();
      await expect(answers).toHaveCount(asked + 1);
      await expect(sheet.locator("[name=question]")).toHaveValue("And now?");
      await button(sheet, "Chronicle").click();
      await call(sheet, "close");

      const hers = await openAt(gm, party, "[name=question]");
      await button(hers, "Strike out: Is it safe?").click();
      await expect(hers.locator(".cs-questions")).not.toContainText("Is it safe?");
      await call(hers, "close");
    });

    const chronicle = player.locator("#cs-chronicle");
    const note = chronicle.getByRole("textbox", { name: "Your note" });
    await test.step("a chronicle note is added once, and emptying it strikes it out", async () => {
      await note.fill("First");
      await button(chronicle, "Add note").dblclick();
      await note.fill("Second");
      await expect(chronicle.locator("blockquote", { hasText: "First" })).toHaveCount(1);
      await table.settled();
      await expect(chronicle.locator("blockquote", { hasText: "First" })).toHaveCount(1);
      await expect(note).toHaveValue("Second");
      await setDelay(player, 0);
      await button(chronicle, "Edit").click();
      await chronicle.getByRole("textbox", { name: "Edit this note" }).last().fill("");
      await button(chronicle, "Done").click();
      await expect(chronicle).not.toContainText("First");
    });

    await test.step("a dialog that is closed keeps what was typed, and a double click opens it once", async () => {
      const sheet = await openAt(gm, teodar, "[data-action=addEffect]");
      await sheet.locator("[data-action=addEffect]").evaluate((add) => [add.click(), add.click()]);
      await gm.dialog.getByRole("textbox").fill("4");
      await gm.keyboard.press("Escape");
      await expect(gm.locator("dialog.application")).toHaveCount(0);
      await (await openAt(gm, teodar, "[data-action=addEffect]")).locator("[data-action=addEffect]").click();
      await expect(gm.dialog.getByRole("textbox")).toHaveValue("4");
      await button(gm.dialog, "Cancel").click();
      await call(sheet, "close");
    });

    await test.step("words whose document is deleted are handed back", async () => {
      const uuid = await gm.evaluate(async () => (await Item.create({ name: "Map", type: "gear" })).uuid);
      await write(gm, uuid, "Under the oak");
      await gm.evaluate(async (key) => void (await fromUuidSync(key).delete()), uuid);
      await expect(gm.dialog.getByRole("textbox", { name: "Not saved" })).toHaveValue("Under the oak");
      await button(gm.dialog, "Done").click();
    });

    await test.step("a sheet closes once its user may no longer see it", async () => {
      const sheet = await player.openSheet(teodar);
      await update(gm, teodar, { ownership: { default: 0, [userId("player1")]: 0 } });
      await expect(sheet).toHaveCount(0);
    });

    await test.step("a note that is refused comes back", async () => {
      await gm.leave();
      await player.waitForFunction(() => !game.users.activeGM);
      await button(chronicle, "Add note").click();
      await expect(player.notifications.last()).toContainText("needs a GM");
      await expect(note).toHaveValue("Second");
    });
  });
}

for (const version of usually(14)) {
  test(`v${version}: the atlas saves words to the hex that they were typed for, and the builder keeps its own`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version });
    await gm.evaluate(() => game.system.api.run("createRandom", { count: 1 }));
    await setOut(gm);
    const atlas = await openAtlas(gm);
    await button(atlas, "Edit").click();
    for (const name of ["name", "notes"]) {
      const field = atlas.locator(`[name=${name}]`);
      await clickHex(gm, 0, -1);
      await field.fill(`North ${name}`);
      // The selection moves while the field still has the focus.
      await atlas.evaluate(({ id }) => foundry.applications.instances.get(id).inspect({ q: 0, r: 1 }));
      await table.settled();
      await expect(field).toHaveValue("");
      await field.fill(`South ${name}`);
      await call(atlas, "close");
      await table.settled();
      await button(await openAtlas(gm), "Edit").click();
      await clickHex(gm, 0, 1);
      await expect(field).toHaveValue(`South ${name}`);
      await clickHex(gm, 0, -1);
      await expect(field).toHaveValue(`North ${name}`);
    }
    await call(atlas, "close");

    const party = await gm.openSheet(await partyOf(gm));
    const builder = gm.locator(".cs-builder");
    await party.locator("[data-action=build]").click();
    await builder.locator("[name=name]").fill("Half-made");
    await call(builder, "close");
    await party.locator("[data-action=build]").click();
    await expect(builder.locator("[name=name]")).toHaveValue("Half-made");
  });
}
