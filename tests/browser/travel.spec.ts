import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { idOf, must, run, TEODAR } from "./support/party.ts";
import { A_SMALL_START, rolling, storedAtlas } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const NASTY = `Ogre's "Big" <img src=x onerror=alert(1)> & *Co*`;

const DAY = 24 * 60 * 60;

const press = (tab: Tab, name: string | RegExp) => tab.lastCard.getByRole("button", { name }).click();

/** Far from the start, where the land all round is blank. */
async function intoTheWild(gm: Tab) {
  await rolling(gm, "beginJourney", {}, A_SMALL_START);
  await rolling(gm, "placeParty", { at: { q: 0, r: -20 } }, [1, 1, 1]);
}

for (const version of usually(13)) {
  test(`on v${version}, a step is one card that everyone shares, and is undone whole`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await intoTheWild(gm);
    await closeSheets(gm);
    await rolling(gm, "setSight", { at: [{ q: 5, r: 5 }], sight: "glimpsed" });
    await rolling(gm, "rollRegion", { seed: 3, radius: 2, center: { q: 30, r: 0 } });
    const player = await table.open("player1");
    await expect(player.cards).toHaveCount(2);
    const before = await storedAtlas(gm);

    // Fish for 3 Slots, and 7 friendly Bandits who want 25.
    await rolling(gm, "editHex", { at: { q: 0, r: -21 }, terrain: "forest", name: NASTY });
    await gm.scriptDice(6, 2, 3, 3, 1, 3, 4, 5, 2, 5);
    const step = await run(player, "travel", { to: { q: 0, r: -21 } });
    await expect(player.lastCard).toContainText(NASTY);
    await expect(player.lastCard).toContainText("Enough to fill 3 Slots");
    await expect(player.lastCard).toContainText("7 Bandits");
    await expect(player.lastCard.getByRole("button", { name: "Waive" })).toHaveCount(0);
    expect(await player.axe(player.lastCard)).toEqual([]);

    const stepCard = player.locator(`[data-message-id="${step.id}"]`);
    await press(player, "Pay 25");
    await expect(stepCard.getByRole("button", { name: "Fight" })).toHaveCount(0);
    await stepCard.getByRole("button", { name: "Fill free Slots" }).click();
    await expect(gm.lastCard).toContainText("takes Fish");
    const night = await rolling(gm, "endDay");
    await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(DAY);

    await rolling(gm, "undo", { id: night });
    await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(0);
    for (const back of [2, 3, 4]) await gm.cards.nth(-back).getByRole("button", { name: "Undo" }).click();
    await expect(gm.cards.nth(-4)).toContainText("Undone");
    await table.settled();
    const undone = await storedAtlas(player);
    expect(undone.journey).toEqual(before.journey);
    expect(undone.hexes["0,-20"]).toEqual(before.hexes["0,-20"]);
    expect(undone.hexes["0,-21"]).toMatchObject({ features: [], filled: false, entered: 0 });
  });
}

test("End day's card follows Agents with no map, and on one tells of the whole night", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });

  await test.step("Agents are a reminder until the GM lets them catch up, and are paid in kind", async () => {
    await gm.evaluate(
      async () => void (await game.actors.getName("Brannoch Tarn").update({ "system.gems": 2 })),
    );
    await rolling(gm, "sendPursuers", { kind: "agents" }, [2, 3]);
    await expect(gm.lastCard).toContainText("Move them on your own map");
    await rolling(gm, "endDay", {}, [4]);
    await expect(gm.lastCard).toContainText("The Agents ride");
    await press(gm, "They catch up");
    await expect(gm.lastCard).toContainText("5 Agents");
    await press(gm, "Pay half the debt…");

    const window = gm.locator("#cs-surrender");
    const claim = window.getByRole("group", { name: /Brannoch/ });
    await expect(claim).toContainText("100 due");
    await claim.getByRole("checkbox", { name: "Gem" }).first().uncheck();
    await expect(claim).toContainText("50 short");
    await claim.getByRole("checkbox", { name: "Gem" }).first().check();
    await button(window, "Hand it over").click();
    await expect(gm.lastCard).toContainText("Brannoch Tarn gives up 2 gems");
    await expect(window).toHaveCount(0);
  });

  await test.step("a long rest shows its last night, and folds the rest", async () => {
    await gm.evaluate(
      async (who) => void (await game.actors.get(who).update({ "system.stamina": { value: 1, max: 6 } })),
      await idOf(gm, TEODAR),
    );
    await must(gm, "rest");
    await expect(gm.lastCard).toContainText("The 4 nights before");
    await expect(gm.lastCard.getByText("Day 6 ends")).toBeVisible();
    await expect(gm.lastCard.getByText("Day 5 ends")).toBeHidden();
  });

  await test.step("trolls, escorts and the weather all round are on one card", async () => {
    await intoTheWild(gm);
    await closeSheets(gm);
    for (const variety of ["strange-weather", "troll-ground"])
      await must(gm, "addFeature", { at: { q: 0, r: -20 }, kind: "weird", variety });
    await rolling(gm, "rollEncounter", {}, [4]);
    await gm.scriptDice(3);
    await press(gm, "Travel together");
    await expect(gm.lastCard).toContainText("The Herders come along");
    const cards = await gm.cards.count();
    await rolling(gm, "endDay", {}, [5, 1, 4, 1, 1, 6, 1, 1]);
    // The Agents were paid on day 2, and so leave again on day 32.
    await expect(gm.lastCard).toContainText(
      /Day 7 ends.*Nobody regains Stamina.*Spared.*3 hexes more.*Weather to the north and to the south.*24 days/s,
    );
    await expect(gm.cards).toHaveCount(cards + 1);
  });
});

test("Foundry's clock follows each day once, and keeps a move made by hand", async ({ table }) => {
  const first = await table.open("gm", { world: "sample" });
  // This tab moves the clock, and stops before it can note that it has.
  await first.evaluate(() => {
    const set = game.settings.set.bind(game.settings);
    game.settings.set = (...args) =>
      args[1] === "clock" ? new Promise(() => (window.stalled = true)) : set(...args);
  });
  await must(first, "endDay");
  await first.waitForFunction(() => window.stalled);
  const gm = await table.open("gm2");
  await first.close();
  const timeOnDay = async (day: number) => {
    await gm.waitForFunction((day) => game.settings.get("curved-sword", "clock").day === day, day);
    return gm.evaluate(() => game.time.worldTime);
  };
  const byHand = (seconds: number) => gm.evaluate(async (by) => void (await game.time.advance(by)), seconds);
  expect(await timeOnDay(2)).toBe(DAY);

  await byHand(100);
  // The command is one write and the clock the next, so this is the note.
  await gm.evaluate(() => practiceTable.failWrite(3));
  const { id } = await must(gm, "endDay");
  expect(await timeOnDay(3)).toBe(100 + 2 * DAY);
  await must(gm, "undo", { id });
  expect(await timeOnDay(2)).toBe(100 + DAY);

  await byHand(DAY);
  await must(gm, "endDay");
  expect(await timeOnDay(3), "a day that the GM has already added").toBe(100 + 2 * DAY);
});
