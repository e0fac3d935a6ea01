import { withoutOdds } from "./fight/arena.ts";
import { clickHex, openAtlas, partyMarker, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { carried, must, ORIEL, TEODAR } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, usually } from "./support/table.ts";

test.beforeEach(withoutOdds);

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
