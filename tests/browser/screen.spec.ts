import { readFileSync } from "node:fs";
import { button } from "./support/button.ts";
import { must, TEODAR } from "./support/party.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const sidebarOf = (tab: Tab) => tab.evaluate(() => [ui.sidebar.tabGroups.primary, ui.sidebar.expanded]);
const placesOn = (tab: Tab) => tab.evaluate(() => canvas.scene.tokens.map(({ name, x, y }) => [name, x, y]));

for (const version of usually(13)) {
  test(`the system is at home on Foundry's own screen, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample", screen: "bare", welcome: true });
    const player = await table.open("player1");
    const welcome = (tab: Tab) => tab.locator(".application .cs-welcome");

    await test.step("each newcomer meets the welcome once, and a tour opens the sidebar", async () => {
      await button(welcome(player), "Player tour").click();
      const [first] = JSON.parse(readFileSync("tours/player.json", "utf8")).steps;
      await expect(player.locator(`${first.selector}.tour-target`)).toBeInViewport({ ratio: 1 });
      const [row, tab] = [player.locator("#actors .cs-directory-buttons button"), player.locator("#actors")];
      expect((await row.first().boundingBox()).x - (await tab.boundingBox()).x).toBeGreaterThan(4);
      await button(player, "End the tour").click();
      await expect(welcome(gm)).toBeVisible();
      await gm.restart();
      await table.settled();
      await expect(welcome(gm)).toHaveCount(0);
    });

    await test.step("F1, M, O and Escape work after a click on a sheet, which leaves no ring", async () => {
      const sheet = await gm.openSheet(TEODAR);
      const notes = button(sheet, "Notes");
      await notes.click();
      await expect(notes).toHaveCSS("outline-style", "none");
      await expect(notes).toHaveCSS("box-shadow", /^(none|.*inset)$/);
      for (const [key, opened] of [
        ["F1", ".application.journal"],
        ["m", "#cs-atlas"],
        ["o", ".application.cs-party"],
      ]) {
        await notes.press(key);
        await gm.locator(opened).getByRole("button", { name: "Close Window" }).click();
      }
      await notes.press("Escape");
      await expect(sheet).toHaveCount(0);
    });

    await test.step("a fight opens the sidebar, whose arrows and Delete leave tokens alone", async () => {
      await must(gm, "addGroup", { group: "guards", size: 2, party: true });
      await expect(gm.tracker).toBeInViewport({ ratio: 1 });
      await expect(player.tracker).toBeInViewport({ ratio: 1 });
      await table.settled();
      const before = await placesOn(gm);
      await gm.token(TEODAR).click();
      for (const key of ["ArrowDown", "Delete"]) await gm.tracker.getByRole("region").first().press(key);
      await table.settled();
      expect(await placesOn(gm)).toEqual(before);
    });

    await test.step("a wall does not stop the rules from placing a token", async () => {
      const { who, x } = await gm.evaluate(async () => {
        await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [1500, 0, 1500, canvas.scene.height] }]);
        const { actor, x } = canvas.scene.tokens.find(({ actorLink }) => !actorLink);
        return { who: actor.ref, x };
      });
      for (const [field, column] of [
        ["short", 3],
        ["far", 5],
      ] as const) {
        await must(gm, "placeFighter", { who, field });
        const now = await gm.evaluate(() => canvas.scene.tokens.find(({ actorLink }) => !actorLink).x);
        expect(Math.floor(now / 300), `its column, from ${x}`).toBe(column);
      }
    });

    await test.step("a shut sidebar stays put as turns pass", async () => {
      await must(gm, "startFight");
      await table.settled();
      await player.getByRole("button", { name: "Expand or collapse" }).click();
      await expect(player.tracker).toBeHidden();
      await must(gm, "nextRound");
      await table.settled();
      expect(await player.locator("#interface").evaluate(({ scrollLeft }) => scrollLeft)).toBe(0);
      await player.getByRole("button", { name: "Expand or collapse" }).click();
    });

    await test.step("at its end a swept foe's sheet closes, and each sidebar goes back", async () => {
      const foe = await gm.openSheet(
        await gm.evaluate(() => canvas.scene.tokens.find(({ actorLink }) => !actorLink).actor.uuid),
      );
      await must(gm, "clearFight");
      await expect(foe).toHaveCount(0);
      await expect.poll(() => sidebarOf(gm)).toEqual(["chat", false]);
      await expect.poll(() => sidebarOf(player)).toEqual(["actors", true]);
    });

    await test.step("a player who is still loading one scene follows to the next", async () => {
      await player.evaluate(() => practiceTable.setLoadTime(1500));
      await gm.evaluate(async () => {
        for (const name of ["First", "Second"]) await Scene.create({ name, active: true });
      });
      await player.waitForFunction(() => canvas.ready && canvas.scene.name === "Second");
    });
  });
}
