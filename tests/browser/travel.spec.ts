import { A_SMALL_START, run, storedAtlas } from "./support/road.ts";
import { expect, test, VERSIONS, type Tab } from "./support/table.ts";

const NASTY = `Ogre's "Big" <img src=x onerror=alert(1)> & *Co*`;

const press = (tab: Tab, name: string | RegExp) => tab.lastCard.getByRole("button", { name }).click();

/** Far from the start, where the land all round is blank. */
async function intoTheWild(gm: Tab) {
  await run(gm, "beginJourney", {}, A_SMALL_START);
  await run(gm, "placeParty", { at: { q: 0, r: -20 } }, [1, 1, 1]);
}

for (const version of VERSIONS) {
  test(`on v${version}, a step is one card that everyone shares, and is undone whole`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");
    await intoTheWild(gm);
    await run(gm, "setSight", { at: [{ q: 5, r: 5 }], sight: "glimpsed" });
    await run(gm, "rollRegion", { seed: 3, radius: 2, center: { q: 30, r: 0 } });
    await table.settled();
    await expect(player.cards).toHaveCount(2);
    const before = await storedAtlas(gm);

    // Fish for 3 Slots, and 7 friendly Bandits who want 25.
    await run(gm, "editHex", { at: { q: 0, r: -21 }, terrain: "forest", name: NASTY });
    await gm.scriptDice(6, 2, 3, 3, 1, 3, 4, 5, 2, 5);
    const step = await player.evaluate(() => game.system.api.run("travel", { to: { q: 0, r: -21 } }));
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
    const night = await run(gm, "endDay");
    await expect.poll(() => player.evaluate(() => game.time.worldTime)).toBe(86_400);

    const latecomer = await table.open("player2");
    expect(await storedAtlas(latecomer)).toEqual(await storedAtlas(gm));

    await run(gm, "undo", { id: night });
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

test("with no map, Agents are a reminder until the GM lets them catch up, and are paid in kind", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  await gm.evaluate(() => game.actors.getName("Brannoch Tarn").update({ "system.gems": 2 }));
  await run(gm, "sendPursuers", { kind: "agents" }, [2, 3]);
  await expect(gm.lastCard).toContainText("Move them on your own map");
  await run(gm, "endDay", {}, [4]);
  await expect(gm.lastCard).toContainText("The Agents ride");
  await press(gm, "They catch up");
  await expect(gm.lastCard).toContainText("5 Agents");
  await press(gm, "Pay half the debt…");

  const window = gm.locator("#cs-surrender");
  const claim = window.getByRole("group", { name: /Brannoch/ });
  expect(await gm.axe(window)).toEqual([]);
  await claim.getByRole("checkbox", { name: "Gem" }).first().uncheck();
  await expect(claim).toContainText("50 short");
  await claim.getByRole("checkbox", { name: "Gem" }).first().check();
  await window.getByRole("button", { name: "Hand it over" }).click();
  await expect(gm.lastCard).toContainText("Brannoch Tarn gives up 2 gems");
  await expect(window).toHaveCount(0);
});
