import { packUuid } from "../../../src/data/compendia.ts";
import { withinClicks } from "../budget.ts";
import { button } from "../support/button.ts";
import { MARKUP, must, ORIEL } from "../support/party.ts";
import { expect, test } from "../support/table.ts";
import { addFoe, BRANNOCH, enter, fighter, give, marker, misses, PELL, row, step } from "./arena.ts";

test("the board plays the same fight, with names as typed", { tag: "@budget" }, async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const brannoch = await gm.evaluate((name) => game.actors.getName(name).id, BRANNOCH);
  await give(gm, brannoch, "horse");
  await enter(gm, BRANNOCH, "far");
  await enter(gm, PELL, "middle");
  await addFoe(gm, MARKUP, "short", ["curved-sword", "shield"]);
  await addFoe(gm, "Pikeman", "middle", ["pike"]);
  await button(gm.tracker, "Board").click();
  const board = gm.locator(".cs-board");
  const face = (name: string) => board.locator(".cs-piece", { hasText: name }).locator(".cs-piece-face");

  await gm.drag(face(PELL), step(board, "players", "short"));
  await expect(step(gm.tracker, "players", "short")).toContainText(PELL);
  await expect.poll(() => fighter(gm, PELL)).toMatchObject({ column: 2 });
  await button(board, "Start fight").click();

  // The Pike's free strike misses; a charging Curved Sword cannot; the shield alone saves only on a 6.
  await expect(button(board, /^Charge Ogre/)).toHaveAccessibleName(
    `Charge ${MARKUP}: 83% to wound, hits on 1+ (Charge 83%)`,
  );
  await gm.scriptDice(1, 1, 5);
  await withinClicks(gm, "strike on the board", 2, () => face("Ogre").click());
  await expect(gm.lastCard).toContainText(`${BRANNOCH} charges ${MARKUP}`);
  await expect(gm.lastCard).toContainText("Pikeman gets a free strike");
  await expect(step(board, "enemies", "short")).toContainText(BRANNOCH);
  await expect(face("Ogre")).toHaveText("−1");
  await expect(board.locator(".cs-board-arrows path")).toHaveAttribute("d", /^M\d/);
  await expect.poll(() => fighter(gm, BRANNOCH)).toMatchObject({ column: 3, statuses: ["mounted"] });

  await button(gm.lastCard, "Break shield").press("Enter");
  await expect(gm.locator(".cs-card:focus")).toContainText("Pikeman gets a free strike");
  await expect.poll(() => fighter(gm, MARKUP)).toMatchObject({ stamina: 3, items: ["Curved Sword"] });

  await button(row(gm, MARKUP), MARKUP).click();
  await button(gm.tracker, "Overrule").click();
  await button(gm.tracker, "Knocked down").click();
  await expect(board.locator(".cs-piece", { hasText: "Ogre" })).toContainText("Knocked down");
  await expect.poll(() => fighter(gm, MARKUP)).toMatchObject({ statuses: ["knocked-down"] });

  await board.locator(".window-header [data-action=close]").click();
  await button(row(gm, PELL), PELL).click();
  await button(gm.tracker, /^Strike Ogre/).hover();
  await expect(gm.locator("#tooltip")).toContainText(MARKUP);
  await gm.scriptDice(1);
  await button(gm.tracker, /^Strike Ogre/).click();
  await expect(gm.dialog).toContainText(`It is not ${PELL}'s step yet`);
  await button(gm.dialog, "Do it anyway").click();
  await expect(gm.lastCard).toContainText(/\+2 target down.*Hit/s);
  await expect(gm.locator('img[src="x"]')).toHaveCount(0);
});

test("a solo player throws, splits and casts by keyboard, and the enemies answer by themselves", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const oriel = await enter(gm, ORIEL, "short");
  for (const slug of ["greatsword", "handaxe", "fireball"]) await give(gm, oriel, slug);
  for (const name of ["X", "Y", "Z"]) await addFoe(gm, name, "short", ["mace"]);
  const press = (name: string | RegExp) => button(gm.tracker, name).press("Enter");
  const stamina = () => Promise.all(["X", "Y", "Z"].map(async (name) => (await fighter(gm, name)).stamina));
  const round = (number: number) => expect(gm.tracker.locator("h2")).toHaveText(`Round ${number}`);

  await press(ORIEL);
  await press("Ready Greatsword");
  await press("More");
  await button(gm.dialog, "Run enemies automatically").press("Enter");
  await press("Start fight");
  await expect(button(gm.tracker, /^Strike X/)).toBeFocused();

  await press("Split");
  await press(/^First of two.*X/);
  await gm.scriptDice(4, 1, 1, 1);
  await press(/^Strike Y/);
  await round(2);
  await expect(gm.lastCard).toContainText(/Greatsword.*Enemies act.*3 actions/s);
  expect(await stamina()).toEqual([2, 2, 3]);
  await expect(marker(gm)).toHaveText(ORIEL);
  await expect(gm.tracker.locator(":focus")).toHaveCount(1);

  await misses(gm);
  await press("Ready Handaxe");
  await round(3);
  await press("Throw");
  await gm.scriptDice(3, 1, 1, 1);
  await press(/^Throw at Z/);
  await round(4);
  await expect(row(gm, ORIEL)).toContainText("Bare hands");
  expect(await stamina()).toEqual([2, 2, 2]);

  await press("Fireball");
  await gm.scriptDice(1, 1, 1, 1);
  await press("Fireball: X");
  await round(5);
  expect(await stamina()).toEqual([1, 1, 1]);

  await gm.evaluate(() => canvas.scene.tokens.getName("Y").object.setTarget(true));
  await misses(gm);
  await press("Ready Crossbow");
  await round(6);
  await gm.scriptDice(3, 1, 1);
  const sheet = await gm.openSheet(ORIEL);
  await button(sheet, /Strike.*Crossbow/).press("Enter");
  await round(7);
  expect(await stamina()).toEqual([1, 0, 1]);
  await sheet.locator(".window-header [data-action=close]").click();

  await press("More");
  await gm.scriptDice(6);
  await button(gm.dialog, "Play both sides to the end").press("Enter");
  await expect(gm.lastCard).toContainText(/Both sides fight on.*Victory/s);
  await must(gm, "clearFight");
  expect(await gm.evaluate(() => canvas.scene.tokens.size)).toBe(4);
});

test("a trap, a drain, a serpent's fire and a retreat, with damage confirmed by hand", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await gm.evaluate(async () => void (await game.settings.set("curved-sword", "confirmDamage", true)));
  await enter(gm, ORIEL, "short");
  await misses(gm);
  for (const slug of ["vampire", "serpent"]) await must(gm, "addFoe", { uuid: packUuid("foes", slug) });
  const click = (name: string | RegExp) => button(gm.tracker, name).click();

  // Trap 2 and a snare pass on 3 faces of 6.
  await click(ORIEL);
  await gm.scriptDice(3);
  await click("Trap 50%: Vampire");
  await expect(gm.lastCard).toContainText("Trap · Vampire: 6 → 5");
  await click("Start fight");
  await expect(marker(gm)).toHaveText("Serpent");

  await click("Serpent");
  await gm.scriptDice(2, 1);
  await click("Rampage");
  await expect(gm.lastCard).toContainText(/Fire.*Serpent strikes Oriel.*is hit for 2/s);
  await button(gm.lastCard, "Waive").click();
  await expect(marker(gm)).toHaveText(ORIEL);
  await click("Retreat");
  await expect(gm.tracker).toContainText("The party will retreat when this round ends");
  await click("Pass");

  await expect(marker(gm)).toHaveText("Vampire");
  await click("Vampire");
  await click("Drain");
  await click(`Drain: ${ORIEL}`);
  await expect(gm.lastCard).toContainText(/Drain · Oriel Fenmarrow: 3 → 2.*Defeat.*The party retreats/s);
  await expect(button(gm.tracker, "Aftermath")).toBeVisible();
  expect(await gm.locator("body").innerText()).not.toContain("CS.");
});
