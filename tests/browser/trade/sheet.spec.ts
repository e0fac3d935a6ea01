import { MARKETS, NEWS_KINDS, STANDING } from "../../../src/rules/living-points/numbers.ts";
import { closeSheets } from "../support/atlas.ts";
import { button } from "../support/button.ts";
import { idOf, MARKUP, must, TEODAR } from "../support/party.ts";
import { expect, test, userId, type Tab, type Table } from "../support/table.ts";
import { inALivingWorld } from "./living-land.ts";
import { accountOf, marketDice, rollSettlement, sheetIn } from "./settlements.ts";

async function writeByHand(table: Table, gm: Tab, player: Tab): Promise<void> {
  const id = await gm.evaluate(async () => (await Actor.create({ name: "Blank", type: "settlement" })).id);
  const sheet = await gm.openSheet("Blank");
  await expect(sheet).toContainText("This market is rolled when the party first arrives.");
  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.scriptDice(6);
  await sheet.getByRole("textbox", { name: "Name" }).first().fill(MARKUP);
  await gm.keyboard.press("Enter");
  await expect(sheet).toContainText("4 guards in heavy armor and a pet predator");
  await sheet.getByLabel("Size").selectOption("city");
  await sheet.getByLabel("Lair").selectOption("vampire");
  await sheet.getByRole("checkbox", { name: "Tailor" }).check();
  await gm.scriptDice(...marketDice({ fur: [42, 63] }));
  await sheet.getByRole("button", { name: "Roll the market" }).click();

  await test.step("a price shows its working", async () => {
    await sheet.getByLabel("Trading as").first().selectOption({ label: "Pell Quillon" });
    await sheet.getByRole("button", { name: /^Fur/ }).click();
    await expect(sheet.locator(".cs-working")).toHaveText([
      /Two d66\s+63\s+42/,
      /Meadow\s\+50%\s+95\s+63/,
      /City\s\+30%\s+124\s+82/,
      /Tailor\s\+10%, Vampire\s−20%\s+112\s+74/,
      /Haggle 15%\s+96\s+86/,
    ]);
  });

  await test.step("prices are read as typed, and Enter buys nothing", async () => {
    const buy = sheet.getByLabel("Listed Buy of Fur");
    const written = () => gm.evaluate((town) => game.actors.get(town).system.market.fur.buy, id);
    const type = async (text: string) => {
      await buy.fill(text);
      await buy.press("Enter");
    };
    await type(" 1,200 ");
    await expect.poll(written).toBe(1200);
    await type("1,5");
    await expect(gm.notifications.last()).toContainText("not a whole number");
    await expect(buy).toHaveValue(/^\s*1,?200\s*$/);
    await type("");
    await expect.poll(written).toBe(null);
    expect((await accountOf(gm, "Pell Quillon")).goods).toEqual([]);
  });

  await test.step("it is hidden until the party arrives, and closes as it leaves", async () => {
    expect(await player.evaluate((town) => game.actors.get(town).visible, id)).toBe(false);
    await expect(player.getByText("The market's dice")).toHaveCount(0);
    await sheet.getByRole("button", { name: "Bring the party here" }).click();
    await expect(sheetIn(player).getByRole("heading", { level: 1 }).last()).toHaveText(MARKUP);
    await expect(player.lastCard).toContainText(`The party arrives in ${MARKUP}.`);
    await expect(sheetIn(player)).toContainText("Plagued by a vampire");
    await expect(sheetIn(player).getByText(/Archive|Sell used|Mastercraft/)).toHaveCount(0);
    await sheet.getByRole("button", { name: "The party leaves" }).click();
    await expect(sheetIn(player)).toHaveCount(0);
  });

  await test.step("limited permission shows no market", async () => {
    await gm.evaluate((town) => game.actors.get(town).update({ "ownership.default": 1 }), id);
    await table.settled();
    const limited = await player.openSheet(`Actor.${id}`);
    await expect(limited.locator(".window-content")).toHaveText(`${MARKUP} Settlement`, {
      useInnerText: true,
    });
  });
}

async function useServices(table: Table, gm: Tab, player: Tab): Promise<void> {
  const who = await idOf(gm, TEODAR);
  await gm.evaluate(async (id) => {
    for (const rule of ["archives", "usedGoods", "mastercraft"])
      await game.settings.set("curved-sword", rule, true);
    await game.actors.get(id).update({ "system.stamina.value": 1, "system.gems": 30, "system.slots": 12 });
    await game.actors
      .get(id)
      .createEmbeddedDocuments("Item", [{ name: "Leader", type: "captive", system: { ransomBonus: 100 } }]);
  }, who);
  // One of the Gentry, with Oil, which a Town lists at 74 and 50.
  const settlement = await rollSettlement(gm, { name: "Orsay", size: "town", terrain: "lake" }, [
    1,
    1,
    1,
    2,
    6,
    ...marketDice(),
  ]);
  const occupations = ["witch", "smith", "innkeeper", "ostler", "jeweler", "banker"];
  await closeSheets(gm);
  await must(gm, "editSettlement", { settlement, facts: { occupations } });
  const sheet = sheetIn(player);
  await sheet.getByLabel("Trading as").first().selectOption({ label: TEODAR });

  const press = (name: string) => sheet.getByRole("button", { name, exact: true }).click();
  const paid = (amount: number) =>
    expect.poll(async () => (await accountOf(gm, TEODAR)).lines.at(-1)).toBe(amount);
  const deal = async (name: string, amount: number, ...faces: number[]) => {
    if (faces.length > 0) await gm.scriptDice(...faces);
    await press(name);
    await paid(amount);
  };
  await deal("Stay", 20);
  await expect(sheet).toContainText(`A bed tonight for ${TEODAR}`);
  await deal("Write her rune", 100, 5);
  await expect(sheet).toContainText("Writes Heal");
  await deal("Ransom 1", -(34 + 100), 3, 4);
  await deal("Horse 100", 100);
  await deal("Sell 30 gems", -30 * 60);
  await gm.scriptDice(1);
  await press("Etiquette 3in6");
  await test.step("a bargain won on a roll that the player may not read is not shown to them", async () => {
    const bargain = sheet.getByRole("button", { name: "Buy Oil for 50" });
    const readBy = (readers) =>
      gm.evaluate(
        async ([who, readers]) =>
          void (await game.actors.get(who).update({ "system.offers.etiquette.readers": readers })),
        [who, readers],
      );
    await expect(bargain).toBeVisible();
    await table.settled();
    await readBy([userId("gm")]);
    await expect(bargain).toBeHidden();
    await readBy([]);
  });
  await deal("Buy Oil for 50", 50);

  await test.step("the bank asks again after a bad amount", async () => {
    await press("Deposit");
    await player.dialog.getByLabel("Coins").fill("lots");
    await player.keyboard.press("Enter");
    await expect(player.notifications.last()).toContainText("“lots” is not a whole number");
    await player.dialog.getByLabel("Coins").fill("1 000");
    await player.dialog.getByRole("button", { name: "Deposit" }).click();
    await paid(1000);
    await press("Withdraw");
    await player.dialog.getByRole("button", { name: "Withdraw" }).click();
    await paid(-1000);
  });

  await test.step("arms, used goods and mastercraft", async () => {
    await press("Arms and Armor");
    await deal("Buy Pike for 75", 75);
    await deal("Sell Pike for 38", -38);
    await sheet.getByRole("checkbox", { name: /Precise/ }).check();
    await sheet.getByRole("checkbox", { name: /Flaming/ }).check();
    await deal("Order for 2,500", 2500);
    expect(
      await gm.evaluate(
        (id) => game.actors.get(id).items.getName("Precise Flaming Curved Sword").toObject().system,
        who,
      ),
    ).toMatchObject({ strikeBonus: 1, flaming: true, price: 2500 });
  });

  await test.step("a question for the archive goes to the GM, and takes a day", async () => {
    await press("Ask");
    await player.dialog.getByLabel("Question").fill(MARKUP);
    await player.dialog.getByRole("button", { name: "Ask the GM" }).click();
    await expect(player.lastCard).toContainText(MARKUP);
    await expect(player.lastCard.getByRole("button", { name: "Rule on it" })).toHaveCount(0);
    await gm.lastCard.getByRole("button", { name: "Rule on it" }).click();
    await gm.dialog.getByLabel("Is it there?").selectOption("no");
    await gm.dialog.getByRole("button", { name: "Spend the day" }).click();
    await expect(player.lastCard).toContainText("This archive does not hold the answer.");
    await expect(sheet).toContainText("Day 2");
    await expect(gm.chat.getByRole("button", { name: "Rule on it" })).toHaveCount(0);
  });
}

async function liveInIt(table: Table, gm: Tab, player: Tab): Promise<void> {
  const { port } = await inALivingWorld(gm);
  await closeSheets(player);
  const theirs = await player.openSheet("Tolmen");
  await button(theirs, "Market").click();
  const fur = theirs.locator("[data-good=fur]");
  const vessary = theirs.locator(".cs-comparison tr", { hasText: "Vessary" });

  await test.step("a purchase raises the price, and Undo lowers it again", async () => {
    await fur.getByRole("button", { name: /^Buy one Fur/ }).click();
    const rise = Math.round(100 / (1 - MARKETS.percentPerSlot / 100)) - 100;
    await expect(fur.locator(".is-listed").first()).toHaveText(String(100 + rise));
    await expect(fur).toContainText(`Your trade +${rise}%`);
    await button(theirs, "Undo").click();
    await expect(fur.locator(".is-listed").first()).toHaveText("100");
  });

  const own = await gm.openSheet("Tolmen");
  await test.step("news is a secret until it is told, even from a GM who is not editing", async () => {
    await must(gm, "addNews", { settlement: port, kind: "shortage", good: "fur", text: MARKUP });
    await button(own, "Town").click();
    await expect(own).toContainText("Nothing has been heard lately");
    await button(own, "Edit").click();
    await expect(own.locator(".cs-news")).toContainText("Not yet heard");
    await table.settled();
    await expect(vessary.locator(".is-moved")).toHaveCount(0);
    await expect(player.locator("body")).not.toContainText("Shortage");
    await own.getByRole("button", { name: /^Tell the players/ }).click();
    await expect(vessary.locator(".is-moved")).toHaveCount(2);
    await button(theirs, "Town").click();
    await expect(theirs.locator(".cs-news")).toContainText(MARKUP);
    await expect(theirs.locator(".cs-news")).toContainText(`Fur +${NEWS_KINDS.shortage.percent}%`);
  });

  await test.step("the GM sets standing, and a player makes amends", async () => {
    await button(own, "Set…").click();
    await gm.dialog.getByLabel("Standing").selectOption("-2");
    await gm.dialog.getByLabel("Why").fill("Burned the mill");
    await button(gm.dialog, "Save").click();
    await expect(theirs.locator(".cs-deeds")).toContainText("Burned the mill");
    await button(theirs, `Make amends: ${STANDING.amendsPerTier}`).click();
    await expect(theirs.locator(".cs-settlement-nav")).toContainText("Mistrusted −1");
  });
}

test("a settlement's sheet", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");
  await test.step("a GM writes one by hand, and players see it once they arrive", () =>
    writeByHand(table, gm, player));
  for (const tab of [gm, player]) await closeSheets(tab);
  await test.step("a player uses the services and the house rules", () => useServices(table, gm, player));
  for (const tab of [gm, player]) await closeSheets(tab);
  await test.step("in a living world its prices answer, and it has news and standing", () =>
    liveInIt(table, gm, player));
});
