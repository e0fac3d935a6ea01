import { readFile } from "node:fs/promises";
import { clickHex, openAtlas, partyMarker, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, idOf, MARKUP, must, ORIEL, run, TEODAR } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

async function exported(tab: Tab, kind: string): Promise<Buffer> {
  await tab.locator("#cs-atlas").getByRole("button", { name: "Export" }).click();
  const download = tab.waitForEvent("download");
  await tab.dialog.getByRole("button", { name: kind, exact: true }).click();
  return readFile(await (await download).path());
}

for (const version of usually(13)) {
  test(`v${version}: at a shared map, each keeps their own hex, secrets and choices`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await setOut(gm);
    const player = await table.open("player1");
    const [atlas, theirs] = [await openAtlas(gm), await openAtlas(player)];
    const pursuers = theirs.locator("[data-clock=pursuers]");

    await test.step("pursuers and an encounter rolled in private wait to be shown", async () => {
      await button(atlas, "Edit").click();
      const before = await theirs.innerText();
      await gm.setRollMode("gm");
      await button(atlas, "Send Agents").click();
      await expect(button(gm.lastCard, "Show to players")).toBeVisible();
      await button(atlas, "Roll an encounter").click();
      await expect(gm.lastCard).toContainText("Bandits");
      await table.settled();
      expect(await theirs.innerText()).toBe(before);

      await button(gm.lastCard, "Show to players").click();
      await expect(theirs.locator(".cs-atlas-encounter")).toContainText("Bandits");
      await expect(player.lastCard).toContainText("The party meets Bandits");
      await gm.setRollMode("public");
      await button(gm.lastCard, "Waive").click();
      await button(atlas, "Show 2 Agents to players").click();
      await expect(pursuers).toContainText(/0\s+hexes: searching here/);
    });

    await test.step("a player's step leaves the GM at the hex being edited", async () => {
      await clickHex(gm, -2, 1);
      await atlas.getByLabel("Feature to add").selectOption("lair bandit");
      await clickHex(player, 1, 0);
      await expect(partyMarker(gm)).toHaveAttribute("data-hex", "1,0");
      await expect(theirs.getByRole("status")).toContainText("You are here");
      await button(atlas, "Add").click();
      // A lair gives its hex a name.
      await expect(atlas.getByLabel("Name", { exact: true })).not.toHaveValue("");
      await atlas.getByLabel("Name", { exact: true }).fill("Crow's Nest");
      await gm.keyboard.press("Tab");
      await expect(atlas.locator("[data-layer=labels]")).toContainText("Crow's Nest");
      const { hexes } = await storedAtlas(gm);
      expect([hexes["-2,1"].features, hexes["1,0"].features]).toMatchObject([[{ dweller: "bandit" }], []]);
    });

    await test.step("what the GM prepares reaches no player and no export", async () => {
      const land = () =>
        theirs.locator("[data-chunk]").evaluateAll((all) =>
          all
            .map(({ innerHTML }) => innerHTML)
            .filter(Boolean)
            .sort(),
        );
      const before = await land();
      const write = async (label: string, text: string) => {
        await atlas.getByLabel(label, { exact: true }).fill(text);
        await gm.keyboard.press("Tab");
        await table.settled();
      };

      await clickHex(gm, -3, 0);
      await write("Name", "x".repeat(201));
      expect(await gm.notices()).toContainEqual(expect.stringContaining("longer than 200"));
      await write("Name", MARKUP);
      await write("GM's notes", "The well is a door.");
      await atlas.getByLabel("Feature to add").selectOption("resource fish");
      await button(atlas, "Add").click();
      await write("Slots left", " 4 ");
      await write("Radius in hexes", "101");
      expect(await gm.notices()).toContainEqual(expect.stringContaining("outside 0 to 100"));
      await write("Radius in hexes", "2");
      await write("Seed", "7");
      await button(atlas, "Roll region").click();
      await expect(atlas.locator("[data-fill=veil]").first()).toBeAttached();

      await table.settled();
      await clickHex(player, -3, 0);
      await expect(theirs.getByRole("heading", { name: "Unexplored" })).toBeVisible();
      expect(await land()).toEqual(before);
      await expect(theirs.getByRole("button", { name: /Edit|Make scene/ })).toHaveCount(0);
      expect(String(await exported(gm, "SVG, sharp at any size"))).not.toContain("Ogre");
      const secretFile = gm.waitForEvent("download");
      const secretMap = String(await exported(gm, "GM's SVG with hidden hexes"));
      expect(secretMap).toContain("Ogre");
      expect(secretMap).toMatch(/<title>GM.{1,6}s map, with hidden hexes/);
      expect((await secretFile).suggestedFilename()).toBe("atlas-gm-only-day-1.svg");
    });

    await test.step("once shown, its words stay text, and the GM's notes stay out", async () => {
      await button(atlas, "All").click();
      await expect(theirs.getByRole("heading", { name: MARKUP })).toBeVisible();
      await expect(theirs.locator(".cs-atlas-feature").first()).toContainText("4 Slots");
      await expect(theirs.locator("img[src=x]")).toHaveCount(0);
      expect(await theirs.innerHTML()).not.toContain("well is a door");

      const svg = String(await exported(player, "SVG, sharp at any size"));
      const parsed = await player.evaluate((text) => {
        const picture = new DOMParser().parseFromString(text, "image/svg+xml");
        const links = [...picture.querySelectorAll("use")].map((use) => use.getAttribute("href"));
        return {
          strays: picture.querySelectorAll("parsererror, img").length,
          titles: [...picture.querySelectorAll("title")].map(({ textContent }) => textContent),
          unresolved: links.filter((link) => !picture.querySelector(link)),
        };
      }, svg);
      expect(parsed).toEqual({ strays: 0, titles: expect.arrayContaining([MARKUP]), unresolved: [] });
      expect(svg).not.toContain("well is a door");
      const png = await exported(player, "PNG");
      expect(png.subarray(1, 4).toString()).toBe("PNG");
      expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)?.[1]));
    });

    await test.step("the party is put there, gathers and leaves, and it is hidden again", async () => {
      await button(atlas, "Put the party here").click();
      await theirs.getByRole("button", { name: "Fill free Slots" }).click();
      await expect(theirs.getByRole("definition").last()).toContainText("Fish");
      await button(atlas, "Roll an encounter").click();
      await expect(
        theirs.locator(".cs-atlas-encounter").getByRole("button", { name: "Fight" }),
      ).toBeVisible();
      await run(
        gm,
        "setRank",
        { who: await idOf(gm, TEODAR), skill: "forage", rank: 3 },
        { overruled: true },
      );
      await theirs.getByRole("button", { name: "Gather" }).click();
      await player.dialog.getByRole("button", { name: `${TEODAR}: Forage` }).click();
      await expect(player.lastCard).toContainText("Forage");

      await run(gm, "placeParty", { at: { q: -3, r: 3 } });
      await table.settled();
      for (const tab of [gm, player]) await clickHex(tab, -3, 0);
      await button(atlas, "Hide").click();
      await expect(theirs.getByRole("heading", { name: "Unexplored" })).toBeVisible();
      expect(await theirs.innerHTML()).not.toContain("Ogre");
    });

    await test.step("two users choose what the Agents take, and one hands it over", async () => {
      await atlas.locator(".window-header [data-action=close]").click();
      await gm.evaluate(
        async (names) =>
          void (await Actor.updateDocuments(
            names.map((name) => ({ _id: game.actors.getName(name).id, "system.gems": 9 })),
          )),
        [TEODAR, ORIEL],
      );
      await must(gm, "catchUp", { id: (await storedAtlas(gm)).journey.pursuers[0].id });
      await expect(pursuers).toContainText("caught");
      await theirs.locator(".window-header [data-action=close]").click();
      const kept = [];
      for (const [tab, name] of [
        [player, TEODAR],
        [gm, ORIEL],
      ] as const) {
        await button(tab.lastCard, /^Pay half/).click();
        const claim = tab.locator("#cs-surrender").getByRole("group", { name });
        const last = claim.getByRole("checkbox").last();
        kept.push((await carried(gm, name)).length);
        await last.check();
        await expect(claim).toContainText("too much");
        for (let gem = 0; (await claim.innerText()).includes("too much"); gem++) {
          await claim.getByRole("checkbox", { name: "Gem" }).nth(gem).uncheck();
          await table.settled();
        }
      }
      await button(player.locator("#cs-surrender"), "Hand it over").click();
      await expect(gm.locator("#cs-surrender")).toHaveCount(0);
      const left = [(await carried(gm, TEODAR)).length, (await carried(gm, ORIEL)).length];
      expect(left).toEqual(kept.map((count) => count - 1));
    });
  });
}
