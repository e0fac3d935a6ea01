import type { Locator } from "@playwright/test";
import { packUuid } from "../../src/data/compendia.ts";
import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, debtOf, idOf, must } from "./support/party.ts";
import { expect, test, VERSIONS, type Tab } from "./support/table.ts";

test.use({ odds: true });

const close = (sheet: Locator) => button(sheet.locator(".window-header"), "Close Window").click();

/** Gives its sheet in edit mode. */
async function create(gm: Tab, kind: "Item" | "Actor", type: string, name: string): Promise<Locator> {
  await gm.evaluate(async (made) => void (await getDocumentClass(made.kind).create(made.data)), {
    kind,
    data: { name, type },
  });
  const sheet = await gm.openSheet(name);
  await sheet.locator("[data-action=toggleMode]").click();
  return sheet;
}

/** Fills in fields by their labels: a number is typed, and a string chosen. */
async function fill(gm: Tab, sheet: Locator, fields: [string, string | number][]): Promise<void> {
  for (const [label, value] of fields) {
    const field = sheet.getByLabel(label, { exact: true });
    if (typeof value === "string") await field.selectOption({ label: value });
    else await field.fill(String(value)).then(() => gm.keyboard.press("Enter"));
    await gm.settled();
  }
}

/** Makes it on its sheet, as a GM would, and puts it in play. */
async function brew(gm: Tab, type: string, name: string, fields): Promise<void> {
  const sheet = await create(gm, "Item", type, name);
  await fill(gm, sheet, fields);
  await expect(sheet).toContainText("Draft.");
  await sheet.getByText("Put it in play").click();
  await expect(sheet).toContainText("In play.");
  await close(sheet);
}

async function addEffect(tab: Tab, sheet: Locator, target: string): Promise<void> {
  await sheet.getByText("Add an effect").click();
  await tab.dialog.locator("select").selectOption({ label: target });
  await tab.dialog.locator("input").fill("1");
  await button(tab.dialog, "Add").click();
  await expect(button(sheet, `+1 to ${target}`)).toBeVisible();
}

const eventsOf = async (gm: Tab, command: string, args = {}) => (await must(gm, command, args)).events;

test("a path, its arms and a foe, all made on their sheets, play like stock ones", async ({ table }) => {
  const gm = await table.open("gm");

  await test.step("the GM makes them", async () => {
    await brew(gm, "weapon", "Harpoon", [
      ["Price", 30],
      ["Kind", "Great"],
      ["Damage", 3],
      ["Hits on at least", 2],
    ]);
    expect(await gm.evaluate(() => game.items.getName("Harpoon").system.toObject())).toMatchObject({
      into: ["short", "middle"],
      price: 30,
    });
    await brew(gm, "armor", "Sharkskin", [
      ["Weight", "Medium"],
      ["Bonus to save", 1],
    ]);
    await brew(gm, "rune", "Squall", [
      ["Effect", "Damage"],
      ["Fixed amount", 2],
    ]);
    const pack = ["Harpoon", "Sharkskin", "Squall"].map((item) => ["Add an item…", item]);
    await brew(gm, "vocation", "Deckhand", pack);
    await brew(gm, "vocation", "Whaler", [
      ["Tier", 2],
      ["Path", "Deckhand"],
    ]);

    const beak = { name: "Kraken Beak", type: "weapon", system: { damage: 2, hitsOn: 5 } };
    await gm.evaluate(async (draft) => void (await Item.create(draft)), beak);
    const foe = await create(gm, "Actor", "enemy", "Kraken");
    await foe.locator('[name="system.stamina.max"]').fill("8");
    await gm.keyboard.press("Enter");
    await gm.settled();
    await foe.getByRole("combobox").selectOption("Kraken Beak");
    await expect(foe.locator(".cs-slot")).toContainText("Kraken Beak");
    await button(foe, "Done").click();
    await close(foe);
  });

  await test.step("a player builds with them and buys them, and sees no draft", async () => {
    const player = await table.open("player1");
    await button(await player.sidebar("actors"), "New character").click();
    const builder = player.locator(".cs-builder");
    await builder.getByLabel("Name", { exact: true }).fill("Ishma");
    await builder.getByLabel(/^Whaler/).press("Space");
    await expect(builder.locator("select")).toContainText("Harpoon");
    await expect(builder).not.toContainText("Kraken");
    await builder.getByLabel(/^Deckhand/).press("Space");
    await button(builder.locator("footer"), "Create character").click();
    await expect(player.locator(".cs-character .cs-path li")).toHaveText([/Deckhand/, /Whaler/]);
    expect(await carried(player, "Ishma")).toEqual(["Harpoon", "Sharkskin", "Squall"]);
    await closeSheets(player);

    await gm.scriptDice(...Array(100).fill(1));
    await must(gm, "rollSettlement", { arrive: true, size: "town", terrain: "lake" });
    const market = player.locator(".cs-settlement");
    await button(market.locator(".cs-tabs"), /Arms and Armor/).click();
    await expect(market.locator(".cs-racks")).toContainText("Sharkskin");
    await expect(market).not.toContainText("Kraken");
    await market.locator(".cs-wares li", { hasText: "Harpoon" }).getByRole("button").click();
    await expect.poll(() => debtOf(player, "Ishma")).toBe(100 + 30);
    await player.leave();
  });

  await test.step("imports, copies and drafts of stock items change the market only when the GM says so", async () => {
    const market = gm.locator(".cs-settlement");
    await button(market.locator(".cs-tabs"), /Arms and Armor/).click();
    const edit = (name: string, change: object) =>
      gm.evaluate(async (edit) => void (await game.items.getName(edit.name).update(edit.change)), {
        name,
        change,
      });
    const expectAxes = async (...rows: RegExp[]) => {
      await gm.settled();
      await expect(market.locator(".cs-wares li", { hasText: /Handaxe|Francisca/ })).toHaveText(rows);
    };
    const inPlay = { "ownership.default": 2 };

    await gm.evaluate(
      async (uuid) => void (await Item.create(game.items.fromCompendium(await fromUuid(uuid)))),
      packUuid("equipment", "handaxe"),
    );
    await edit("Handaxe", { "system.price": 77 });
    await expectAxes(/Handaxe.*50/s);
    await edit("Handaxe", inPlay);
    await expectAxes(/Handaxe.*77/s);

    await (await gm.sidebar("items")).getByText("Handaxe").dispatchEvent("contextmenu");
    await gm.getByText("Duplicate").click();
    await expectAxes(/Handaxe.*77/s);
    await edit("Handaxe (Copy)", { "system.price": 88, ...inPlay });
    await expectAxes(/Handaxe.*77/s, /Copy.*88/s);

    await edit("Handaxe", { name: "Francisca" });
    await expectAxes(/Handaxe.*50/s, /Francisca.*77/s, /Copy.*88/s);
    await edit("Francisca", { "system.slug": "fur" });
    await expectAxes(/Handaxe.*50/s, /Francisca.*77/s, /Copy.*88/s);
    await closeSheets(gm);
  });

  await test.step("they fight by their numbers", async () => {
    await button(await gm.openSheet("Kraken"), "Add to the fight").click();
    await expect(gm.tracker).toContainText("Kraken");
    await closeSheets(gm);
    await must(gm, "fieldParty");
    await must(gm, "startFight");
    await expect(gm.tracker.locator("cs-odds")).toContainText("%");
    const [who, kraken] = await gm.evaluate(() =>
      ["Ishma", "Kraken"].map((name) => game.combat.combatants.getName(name).actor.ref),
    );
    const item = await gm.evaluate(() => game.actors.getName("Ishma").items.getName("Squall").id);
    expect(await eventsOf(gm, "castRune", { who, item, target: kraken })).toContainEqual(
      expect.objectContaining({ type: "wounded", who: kraken, stamina: 8 - 2 }),
    );

    // The beak hits on a 5 and Sharkskin saves on a 4. The harpoon hits twice on a 2, and the beak misses between.
    await gm.scriptDice(5, 4, 2, 4, 2);
    const events = await eventsOf(gm, "runEnemies", { party: true });
    expect(events.filter(({ type }) => ["struck", "saveRolled", "downed"].includes(type))).toMatchObject([
      { type: "struck", needs: 5, damage: 2 },
      { type: "saveRolled", who, needs: 4, saved: true },
      { type: "struck", needs: 2, damage: 3 },
      { type: "struck", needs: 5 },
      { type: "struck", needs: 2, damage: 3 },
      { type: "downed", who: kraken },
    ]);
  });
});

// The two versions store an effect's changes differently.
for (const version of VERSIONS) {
  test(`effects change skills, Stamina, Slots, strikes and saves, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const charm = await create(gm, "Item", "gear", "Charm");
    for (const target of [
      "strikes",
      "armor saves",
      "maximum Stamina",
      "Slots",
      "rank in Hide",
      "tests of Hide",
    ])
      await addEffect(gm, charm, target);
    await close(charm);
    await must(gm, "createCharacter", { name: "Ada", vocation: "soldier" });
    const who = await idOf(gm, "Ada");
    await must(gm, "takeItem", { who, uuid: await gm.evaluate(() => game.items.getName("Charm").uuid) });

    expect(
      await gm.evaluate((id) => {
        const { stamina, slots } = game.actors.get(id).system;
        return [stamina.max, slots];
      }, who),
    ).toEqual([3 + 1, 8 + 1]);
    // A Halberd hits on 4+, and Light Armor saves on a 6.
    await gm.scriptDice(2);
    expect((await eventsOf(gm, "useSkill", { who, skill: "hide" }))[0]).toMatchObject({ rank: 1, pips: 2 });
    await must(gm, "addGroup", { group: "pack-predators", size: 1, party: true });
    await must(gm, "startFight");
    await gm.scriptDice(3, 3, 5, 3);
    const events = await eventsOf(gm, "runEnemies", { party: true });
    expect(events.find(({ type }) => type === "struck")).toMatchObject({ die: 3, hit: true });
    expect(events.find(({ type }) => type === "saveRolled")).toMatchObject({ who, die: 5, saved: true });
  });
}
