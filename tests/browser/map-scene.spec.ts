import { openAtlas, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { must } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, usually, VERSIONS, type Tab, type Table } from "./support/table.ts";

const NAME = "The known world";
const HOME = { q: 0, r: 0 };
const EDGE = { q: -5, r: -1 };

/** Where things stand by Foundry's own grid, in columns and rows from the note of the party's home. */
function survey(tab: Tab) {
  return tab.evaluate((name) => {
    const scene = game.scenes.getName(name);
    const { grid } = scene;
    const home = grid.getCenterPoint(scene.notes.find((note) => note.label === "Home"));
    const place = ({ x, y }) =>
      [(x - home.x) / (0.75 * grid.sizeX), (y - home.y) / grid.sizeY]
        .map((n) => Math.round(n * 10) / 10 + 0)
        .join();
    const token = scene.tokens.find(({ actor }) => actor?.type === "party");
    return {
      width: scene.width,
      party: place({ x: token.x + grid.sizeX / 2, y: token.y + grid.sizeY / 2 }),
      notes: Object.fromEntries(scene.notes.map((note) => [note.label, place(grid.getCenterPoint(note))])),
      pages: Object.fromEntries(
        scene.notes.filter(({ page }) => page).map(({ label, page }) => [label, page.text.content]),
      ),
      background: (game.release.generation >= 14 ? scene.levels.contents[0] : scene).background.src,
      pictures: scene.tiles.map(({ texture }) => texture.src),
      locked: scene.tiles.contents.every(({ locked }) => locked),
      loads: practiceTable.canvas.loads,
    };
  }, NAME);
}

/** The tiles, as drawn, fill the scene with no gap and no overlap. */
async function expectCovered(tab: Tab) {
  await tab.settled();
  const shares = await tab.locator("#stage").evaluate((stage) => {
    const whole = stage.getBoundingClientRect();
    const boxes = [...stage.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect());
    return [
      boxes.reduce((area, { width, height }) => area + width * height, 0) / (whole.width * whole.height),
      (Math.max(...boxes.map(({ right }) => right)) - whole.left) / whole.width,
      (whole.bottom - Math.min(...boxes.map(({ top }) => top))) / whole.height,
    ];
  });
  for (const share of shares) expect(share).toBeCloseTo(1, 2);
}

function pointFromHome(tab: Tab, columns: number, rows: number) {
  return tab.evaluate(
    ([across, down]) => {
      const { grid, notes } = canvas.scene;
      const { x, y } = grid.getCenterPoint(notes.find((note) => note.label === "Home"));
      return { x: Math.round(x + across * 0.75 * grid.sizeX), y: Math.round(y + down * grid.sizeY) };
    },
    [columns, rows],
  );
}

async function makeScene(gm: Tab, extent: string) {
  const atlas = gm.locator("#cs-atlas");
  await button(atlas, "Make scene").click();
  await button(gm.dialog, extent).click();
  await atlas.locator(".window-header [data-action=close]").click();
}

/** A world whose map, with a home in the middle, is the scene in view. */
async function onTheScene(table: Table, version: 13 | 14): Promise<Tab> {
  const gm = await table.open("gm", { version, world: "sample" });
  await setOut(gm);
  const words = { name: "Home", description: "<b>Mud</b> & geese", notes: "A secret." };
  await must(gm, "editHex", { at: HOME, ...words });
  await must(gm, "editHex", { at: { q: -3, r: 0 }, name: "Faraway" });
  await openAtlas(gm);
  await makeScene(gm, "The whole explored map");
  await gm.waitForFunction((name) => canvas.scene?.name === name, NAME);
  return gm;
}

async function playOnTheScene(table: Table, gm: Tab) {
  await gm.settled();
  await gm.evaluate(async () => void (await canvas.scene.activate()));
  const player = await table.open("player1");
  const token = player.token(
    await player.evaluate(() => game.actors.find(({ type }) => type === "party").name),
  );
  const before = await survey(player);

  await test.step("a step shows its dice, and redraws only the tiles near it", async () => {
    await player.drag(token, await pointFromHome(player, 1, 0.5));
    await expect(player.locator(".cs-floating .cs-die").first()).toHaveAttribute("data-face", "1");
    expect(await player.axe(".cs-floating")).toEqual([]);
    await expect.poll(async () => (await survey(player)).party).toBe("1,0.5");
    expect((await storedAtlas(gm)).journey.at).toEqual({ q: 1, r: 0 });
    await table.settled();
    const { loads, pictures } = await survey(player);
    expect(loads, "the scene is not loaded again").toBe(before.loads);
    // The new hex's label, if it has one, may reach into the next tile.
    expect([1, 2]).toContain(pictures.filter((src) => !before.pictures.includes(src)).length);
  });

  await test.step("the token stays when a step is refused, and goes back when one is undone", async () => {
    await player.drag(token, await pointFromHome(player, 2, 1));
    await expect(player.notifications.last()).toContainText(/no moves/i);
    expect((await survey(player)).party).toBe("1,0.5");
    await button(gm.lastCard, "Undo").click();
    await expect.poll(async () => (await survey(player)).party).toBe("0,0");
    await player.close();
  });

  await test.step("a renamed settlement is drawn again", async () => {
    const pictures = () => gm.evaluate(() => canvas.scene.tiles.map(({ texture }) => texture.src));
    await gm.settled();
    const drawn = await pictures();
    await must(gm, "editHex", { at: HOME, name: "Hearth" });
    await expect.poll(pictures).not.toEqual(drawn);
  });

  await test.step("after a fight on the road, the map is active again", async () => {
    await must(gm, "rollEncounter");
    await button(gm.lastCard, "Fight").click();
    await gm.waitForFunction((name) => game.scenes.active.name !== name, NAME);
    await gm.settled();
    await must(gm, "endFight", { winner: null });
    await must(gm, "rollAftermath");
    await must(gm, "applyAftermath");
    await gm.waitForFunction((name) => game.scenes.active.name === name && canvas.scene.active, NAME);
  });

  await test.step("the part in view becomes a scene of its own", async () => {
    // The atlas has opened for whoever closed the fight.
    await makeScene(gm, "The part now in view");
    await gm.waitForFunction(() => canvas.scene.name === "Around Hearth" && canvas.scene.tokens.size === 1);
  });
}

// The versions place tiles and keep backgrounds differently.
for (const version of VERSIONS) {
  test(`v${version}: the map becomes a scene that grows, and the GM's additions stay`, async ({ table }) => {
    const gm = await onTheScene(table, version);
    const made = await survey(gm);
    expect(made).toMatchObject({ party: "0,0", background: null, locked: true });
    await expectCovered(gm);
    expect(made.notes).toEqual({ Home: "0,0" });
    expect(made.pages.Home).toContain("&lt;b&gt;Mud&lt;/b&gt; &amp; geese");
    expect(made.pages.Home).not.toContain("secret");

    await test.step("land to the north-west moves the scene's origin, and everything follows", async () => {
      await gm.evaluate(
        async (point) => {
          await canvas.scene.createEmbeddedDocuments("Note", [{ ...point, text: "Ambush" }]);
          await canvas.scene.notes
            .find(({ label }) => label === "Home")
            .page.update({ "text.content": "<p>My words</p>" });
        },
        await pointFromHome(gm, 2, 0),
      );
      await must(gm, "editHex", { at: EDGE, name: "Edge" });
      await must(gm, "setSight", { at: [EDGE], sight: "explored" });
      await expect
        .poll(() => survey(gm))
        .toMatchObject({
          party: "0,0",
          notes: { Home: "0,0", Ambush: "2,0", Edge: "-5,-3.5" },
          pages: { Home: "<p>My words</p>" },
        });
      await expectCovered(gm);
      expect((await survey(gm)).width).toBeGreaterThan(made.width);
      await must(gm, "setSight", { at: [EDGE], sight: "hidden" });
      await expect.poll(async () => (await survey(gm)).notes).toEqual({ Home: "0,0", Ambush: "2,0" });
    });

    await test.step("the GM's own background is not covered, but one that format 1 drew gives way", async () => {
      const drawnEarlier = await gm.evaluate(async () => {
        const picture = await (await fetch("icons/svg/book.svg")).blob();
        const file = new File([picture], "curved-sword-map-CurvedSwordWorld.svg", { type: "image/svg+xml" });
        return (await foundry.applications.apps.FilePicker.upload("data", "worlds/practice", file)).path;
      });
      for (const [src, kept] of [
        ["icons/svg/book.svg", true],
        [drawnEarlier, false],
      ]) {
        await gm.evaluate(async (src) => {
          const holder = game.release.generation >= 14 ? canvas.scene.levels.contents[0] : canvas.scene;
          await holder.update({ "background.src": src });
        }, src);
        await expect.poll(async () => (await survey(gm)).pictures.length === 0).toBe(kept);
        await expect.poll(async () => (await survey(gm)).background).toBe(kept ? src : null);
      }
    });

    if (usually(14).includes(version)) await playOnTheScene(table, gm);
  });
}
