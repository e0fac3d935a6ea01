import { packUuid } from "../../src/data/compendia.ts";
import { withinClicks } from "./budget.ts";
import { clickHex, openAtlas, screenPoint, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, debtOf, MARKUP, must, TEODAR } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, type Tab } from "./support/table.ts";

test.use({ odds: true });

const at = { q: 0, r: -1 };

/** Opens the editor on the hex north of the party. */
async function edit(gm: Tab) {
  const atlas = await openAtlas(gm);
  // Clear of the sidebar, which the popped-out chat has pushed aside.
  await gm.evaluate(() => void foundry.applications.instances.get("cs-atlas").setPosition({ width: 880 }));
  await button(atlas, "Edit").click();
  await expect(atlas.getByLabel("Name", { exact: true })).toBeVisible();
  await clickHex(gm, at.q, at.r);
  await expect(atlas.locator(".cs-place .cs-caption")).toContainText("−1");
  return atlas;
}

async function dragIn(gm: Tab, directory: string, name: string) {
  const entry = (await gm.sidebar(directory)).locator(".directory-item", { hasText: name });
  await gm.drag(entry, gm.locator("#cs-atlas .cs-place-drop"));
}

/** Once the odds have been read, each change to the fight need not have thousands more simulated. */
const stopOdds = (tab: Tab) => tab.evaluate(() => void (Worker.prototype.postMessage = () => undefined));

const fighters = (gm: Tab) =>
  gm.evaluate(() =>
    game.combat?.combatants.filter(({ actor }) => actor.type === "enemy").map(({ token }) => token.name),
  );

test(
  "a GM stocks a tower, and a player scouts it, fights there and takes its treasure",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm", { world: "sample" });
    await setOut(gm);
    await gm.evaluate(() =>
      Scene.create({ name: "Tower yard", width: 2000, height: 1400 }).then(() => undefined),
    );
    const atlas = await edit(gm);
    const cards = await gm.cards.count();

    await test.step("each thing takes one click or drag, and nothing is posted", async () => {
      await button(atlas, "choose from a list").click();
      const picker = gm.locator("#cs-picker");
      const pick = (name) => button(picker, new RegExp(`^${name}`)).click();
      await withinClicks(gm, "put a foe on a hex", 1, () => pick("Footman"));
      for (const name of ["Footman", "Leader", "Tower yard"]) {
        await picker.getByLabel("Search").fill(name);
        await pick(name);
      }
      await picker.getByLabel("Search").fill("Longbow");
      await withinClicks(gm, "put an item on a hex", 1, () => pick("Longbow"));
      await expect(button(atlas, "View: Tower yard")).toBeVisible();
      await expect(button(atlas, "Open: Longbow")).toBeVisible();
      await picker.getByRole("button", { name: /^Close/ }).click();
      await withinClicks(gm, "put a page on a hex", 1, () => dragIn(gm, "journal", "The old tower"));
      await expect(button(atlas, "Read: The old tower")).toBeVisible();
      await button(atlas, "Boss: Leader").click();
      await expect(button(atlas, "Boss: Leader")).toHaveAttribute("aria-pressed", "true");
      for (const [field, text] of [
        ["Name of Leader", MARKUP],
        ["Name", "Hesper's Tower"],
        ["Coins", "400"],
      ]) {
        await atlas.getByLabel(field, { exact: true }).fill(text);
        await gm.keyboard.press("Enter");
        await gm.settled();
      }
      await button(atlas, "Rumor").click();
      await expect(button(atlas, "Rumor")).toHaveAttribute("aria-pressed", "true");
      await expect(atlas.locator(".cs-place-count")).toContainText("2");
      await expect(atlas.locator("cs-odds")).toContainText(/\d+%/);
      await stopOdds(gm);
      await expect(gm.cards).toHaveCount(cards);
      await atlas.locator(".window-header [data-action=close]").click();
    });

    const player = await table.open("player1");
    const theirs = await openAtlas(player);

    await test.step("scouting shows its foes, and not its treasure or pages", async () => {
      const scout = button(theirs, / scouts north: /);
      await expect(scout).toBeVisible();
      await expect(player.locator("body")).not.toContainText(/Hesper|Footman/);
      await withinClicks(player, "scout a rumored place", 1, () => scout.click());
      await expect(player.lastCard).toContainText(`Held by ${MARKUP} and 2 × Footman.`);
      await clickHex(player, at.q, at.r, "right");
      await expect(theirs.locator("cs-danger")).toContainText("%");
      await stopOdds(player);
      await must(player, "travel", { to: at });
      await expect(button(gm.lastCard, "Read The old tower")).toBeVisible();
      await expect(button(player.lastCard, "Fight")).toBeVisible();
      await expect(
        player.locator("#chat, #cs-atlas").filter({ hasText: /old tower|400|Longbow/ }),
      ).toHaveCount(0);
    });

    await test.step("the fight is against them, by name, on its scene", async () => {
      await player.sidebar("actors");
      await button(player.lastCard, "Fight").click();
      await expect(player.tracker).toBeVisible();
      await expect(theirs).toHaveCount(0);
      await expect.poll(async () => (await fighters(gm))?.sort()).toEqual(["Footman 1", "Footman 2", MARKUP]);
      await expect
        .poll(() => player.evaluate(() => [canvas.scene.name, canvas.scene.tokens.size]))
        .toEqual(["Tower yard", 7]);
    });

    await test.step("winning gives what was put there", async () => {
      const owed = await debtOf(gm, TEODAR);
      await must(gm, "endFight", { winner: "players" });
      await must(gm, "rollAftermath");
      await must(gm, "applyAftermath");
      await expect(player.lastCard).toContainText("Hesper's Tower is taken.");
      await expect(player.lastCard).toContainText("Longbow");
      expect(await debtOf(gm, TEODAR)).toBe(owed - 400 / 4);
    });
  },
);

test(
  "the GM's table is rolled on the road, and what is deleted breaks nothing, on v13",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm", { version: 13, world: "sample" });
    await setOut(gm);
    await must(gm, "editHex", { at, terrain: "forest" });
    const atlas = await edit(gm);
    const uuid = await gm.evaluate(
      async (stock) => {
        const { _id, ...data } = (await fromUuid(stock)).toObject();
        return (await Actor.create({ ...data, name: "Grim" })).uuid;
      },
      packUuid("foes", "footman"),
    );

    await test.step("a character is turned away", async () => {
      await dragIn(gm, "actors", TEODAR);
      await expect(gm.notifications.last()).toContainText("A hex takes a foe");
    });

    await test.step("a compendium's person and scene, dropped on the map, are brought into the world", async () => {
      await gm.openPack("scenes");
      await gm.evaluate(() => {
        const shipped = game.packs.get("curved-sword.foes");
        const ferryman = { _id: "Ferryman00000000", name: "Old Ferryman", type: "person" };
        const pack = new shipped.constructor({ ...shipped.metadata, name: "folk" }, [ferryman], []);
        game.packs.set(pack.collection, pack);
        // The table gives a window only to the packs that it started with.
        const scenes = foundry.applications.instances.get("compendium-scenes");
        const position = { left: 900 };
        scenes.setPosition(position);
        void new scenes.constructor({ id: "compendium-folk", pack, position }).render({ force: true });
      });
      for (const [name, kind, entry, row] of [
        ["folk", "person", "Old Ferryman", "Open: Old Ferryman"],
        ["scenes", "scene", "Battlefield", "View: Battlefield"],
      ]) {
        const pack = gm.locator(`#compendium-${name}`);
        const [map, { x, y }] = [atlas.getByRole("application"), await screenPoint(gm, -1, 0)];
        const corner = await map.boundingBox();
        const targetPosition = { x: x - corner.x, y: y - corner.y };
        await withinClicks(gm, `put a ${kind} on a hex`, 1, () =>
          pack.getByText(entry, { exact: true }).dragTo(map, { targetPosition, steps: 2 }),
        );
        await expect(button(atlas, row)).toBeVisible();
        await pack.locator(".window-header [data-action=close]").click();
      }
      const { scene } = (await storedAtlas(gm)).hexes["-1,0"].place;
      expect(scene.uuid).toMatch(/^Scene\./);
      expect(await gm.evaluate(() => game.actors.getName("Old Ferryman").system.at)).toEqual({ q: -1, r: 0 });
      await clickHex(gm, at.q, at.r);
    });

    await test.step("a table is dropped on a hex, moved to its terrain, rolled and undone", async () => {
      await withinClicks(gm, "put a table on a hex", 1, () => dragIn(gm, "tables", "On the tower road"));
      await button(atlas, "Encounters in this hex").click();
      await gm.dialog.getByRole("button", { name: "Encounters in every Forest hex" }).click();
      await expect(button(atlas, "Encounters in every Forest hex")).toBeVisible();
      // A 4 is 1d3 Skirmishers, and a d6 of 2 makes that 2.
      await gm.scriptDice(4, 2);
      await button(atlas, "Roll: On the tower road").click();
      await expect(gm.lastCard).toContainText("2 × Skirmisher");
      await button(gm.lastCard, "Undo").click();
      await expect(gm.lastCard).toContainText("Undone");
    });

    await test.step("a deleted table and a deleted foe say so", async () => {
      await must(gm, "stockFoe", { at, uuid });
      await gm.evaluate(async (foe) => {
        await game.tables.getName("On the tower road").delete();
        await (await fromUuid(foe)).delete();
      }, uuid);
      await expect(atlas).toContainText("“On the tower road” has been deleted.");
      await expect(atlas).toContainText("Its sheet has been deleted.");
      await atlas.locator(".window-header [data-action=close]").click();
    });

    await test.step("the game's table stands in, and the foe still fights", async () => {
      // An encounter, which is Herders.
      await gm.scriptDice(6, 4);
      const { events } = await must(gm, "travel", { to: at });
      await expect(gm.lastCard).toContainText("has been deleted");
      await expect(gm.lastCard).toContainText("Herders");
      const { id } = events.find(({ type, band }) => type === "encounterOpen" && band === "place");
      await must(gm, "answerEncounter", { id, answer: "fight" });
      await expect.poll(() => fighters(gm)).toEqual(["Grim"]);
      expect(await carried(gm, "Grim")).toEqual(["Medium Armor"]);
    });
  },
);
