import { packUuid } from "../../../src/data/compendia.ts";
import { button } from "../support/button.ts";
import { must } from "../support/party.ts";
import { expect, test, type Tab } from "../support/table.ts";
import { addFoe, enter, fighter, PELL } from "./arena.ts";
import { holdMotion } from "./film.ts";

const pictures = (tab: Tab, selector: string) =>
  tab
    .locator(selector)
    .evaluateAll((all) =>
      all.map((one) => one.getAttribute("src").replace(/.*assets\/(scenes\/)?|\.svg/g, "")),
    );

test("an enemy run plays out in order, keeps its secrets, and a click skips it", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  await enter(gm, PELL, "short");
  await addFoe(gm, "Lurker", "short", ["curved-sword"], { hidden: true });
  for (const name of ["Thug", "Brute"]) await addFoe(gm, name, "short", ["curved-sword"]);
  await must(gm, "startFight");
  // A mace hits on 3+, and these foes have no armor.
  await expect(button(gm.tracker, "Best strike 67%")).toBeVisible();
  await must(gm, "pass", { who: (await fighter(gm, PELL)).who });
  const player = await table.open("player1");
  await button(player.tracker, "Board").click();
  const board = player.locator(".cs-board");
  const stamina = board.locator(".cs-piece", { hasText: PELL }).locator(".cs-stamina");
  const [caption, scrolling] = [board.locator(".cs-motion-caption"), player.locator(".scrolling-text")];
  await expect(stamina).toBeVisible();
  const advance = await holdMotion(player);
  await player.evaluate(() => {
    globalThis.shown = [];
    const note = ({ addedNodes }) => shown.push(...[...addedNodes].map(({ textContent }) => textContent));
    new MutationObserver((all) => all.forEach(note)).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });

  // The Lurker misses, and the others hit. Pell has no armor.
  await gm.scriptDice(1, 4, 4);
  await must(gm, "runEnemies");
  await expect(caption).toContainText(`Thug strikes ${PELL}`);
  await expect(stamina).toHaveAccessibleName("Stamina 3 of 3");
  expect(await fighter(player, PELL), "the command is done already").toMatchObject({ stamina: 1 });
  await expect(gm.locator(".scrolling-text"), "under reduced motion").toHaveCount(0);

  await advance(400);
  await expect(board.locator(".cs-motion-result")).toHaveText("−1");
  await expect(stamina).toHaveAccessibleName("Stamina 2 of 3");
  await advance(599);
  await expect(caption).toContainText(`Brute strikes ${PELL}`);

  await board.locator("h2").click();
  await expect(caption).toHaveCount(0);
  await expect(stamina).toHaveAccessibleName("Stamina 1 of 3");
  await expect(scrolling).toHaveCount(0);
  const shown = await player.evaluate(() => shown);
  expect(shown, "scrolling text on the scene").toContain(`Thug strikes ${PELL}`);
  expect(shown.join()).not.toContain("Lurker");
  expect((await gm.lastCard.textContent()).match(/Round 2/g)).toHaveLength(1);
});

test("the scene and the board show the lair, the serpent at its size, and an ally's colors", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 14, world: "sample" });
  await gm.scriptDice(...Array(20).fill(1));
  await must(gm, "addGroup", { group: "serpent-lair" });
  await must(gm, "addFoe", { uuid: packUuid("foes", "guard"), side: "players" });
  await button(gm.tracker, "Board").click();
  const backdrop = ["land/meadow", "place/serpent"];
  await expect.poll(() => pictures(gm, ".cs-backdrop img")).toEqual(backdrop);
  await expect.poll(() => pictures(gm, "#stage .tile")).toEqual([...backdrop, "fields"]);
  expect(await pictures(gm, ".cs-piece-face img")).toEqual(["allies/guard", "figures/serpent"]);
  expect((await pictures(gm, "#stage .face")).slice(-2)).toEqual(["figures/serpent", "allies/guard"]);
  // The enemy's three fields are the right half of 1,800 pixels, in squares of 100.
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Serpent").toObject())).toMatchObject({
    x: 900,
    width: 9,
  });

  await test.step("the lair goes out of sight with the serpent", async () => {
    const hide = (hidden) =>
      gm.evaluate(
        async (to) => void (await canvas.scene.tokens.getName("Serpent").update({ hidden: to })),
        hidden,
      );
    await hide(true);
    await expect(gm.locator("#stage .tile")).toHaveCount(0);
    await hide(false);
    await expect(gm.locator("#stage .tile")).toHaveCount(3);
  });

  await test.step("a GM's own picture is not covered, now or by the next group", async () => {
    await gm.evaluate(
      async () =>
        void (await canvas.scene.levels.contents[0].update({
          "background.src": "systems/curved-sword/assets/art/cover.webp",
        })),
    );
    await expect(gm.locator("#stage .tile")).toHaveCount(0);
    await must(gm, "addGroup", { group: "cyclops-lair", size: 1 });
    expect(await gm.evaluate(() => canvas.scene.tiles.size)).toBe(0);
  });
});
