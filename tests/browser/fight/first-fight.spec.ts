import { withinClicks } from "../budget.ts";
import { button } from "../support/button.ts";
import { must } from "../support/party.ts";
import { expect, test, usually } from "../support/table.ts";
import { AT, fighter, marker, misses, row, rowNames, setStamina } from "./arena.ts";

for (const version of usually(14)) {
  test(`a new Warrior beats three bandits, on v${version}`, { tag: "@budget" }, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const player = await table.open("player1");

    await must(player, "createCharacter", { name: "Ada", vocation: "warrior" });
    const sheet = await player.openSheet("Ada");
    await button(sheet, /Strike.*Curved Sword/).click();
    await expect(gm.lastCard).toContainText(/Curved Sword.*no target.*Needs 3\+/s);

    await withinClicks(gm, "open the battlefield", 1, () => button(gm.tracker, "Battlefield").click());
    await expect(player.locator('#stage img[src$="battlefield.svg"]')).toBeVisible();

    const foes = await gm.openPack("foes");
    await gm.evaluate(
      () => void foundry.applications.instances.get("compendium-foes").setPosition({ left: 0, top: 0 }),
    );
    const drop = async (name: string, x: number, y: number) => {
      await misses(gm);
      await gm.drag(foes.getByText(name, { exact: true }), { x, y });
    };
    await drop("Skirmisher", AT.theirFar, 650);
    await expect(rowNames(player)).toHaveText(["Skirmisher"]);
    await drop("Footman", AT.theirFar, 1050);
    await expect(player.lastCard).toContainText(
      "Footman's armor is too heavy to start there, so they start in Middle",
    );
    await drop("Skirmisher", AT.theirShort, 1250);
    await expect(rowNames(gm)).toHaveCount(3);
    const bandits = await Promise.all(
      ["Skirmisher", "Footman", "Skirmisher 2"].map((name) => fighter(gm, name)),
    );
    expect(bandits.map(({ column, items }) => [column, items])).toEqual([
      [5, ["Light Armor", "Sling"]],
      [4, ["Medium Armor", "Spear"]],
      [3, ["Light Armor", "Curved Sword"]],
    ]);
    expect(await gm.evaluate(() => game.actors.filter(({ type }) => type === "enemy").length)).toBe(2);
    await foes.locator(".window-header [data-action=close]").click();

    await player.sidebar("combat");
    await button(player.tracker, "Join with Ada").click();
    await expect(gm.token("Ada")).toBeVisible();
    await button(gm.tracker, "Start fight").click();

    const inward = ["Skirmisher", "Footman", "Ada", "Skirmisher 2"];
    const outward = ["Ada", "Skirmisher 2", "Footman", "Skirmisher"];
    const runEnemies = async (round: number, order: string[]) => {
      await table.settled();
      await misses(gm);
      await withinClicks(gm, "run the enemies", 1, () => button(gm.tracker, "Run enemies").click());
      await expect(player.tracker.locator("h2")).toHaveText(`Round ${round}`);
      await expect(rowNames(player)).toHaveText(order);
      await expect(marker(player)).toHaveText("Ada");
    };

    await button(sheet, /Strike.*Curved Sword/).click();
    await expect(player.lastCard).toContainText(/Ada · no target.*spends no action/s);
    await expect(button(sheet, /^Strike Skirmisher/)).toHaveCount(0);
    const aim = (on: boolean) =>
      player.evaluate((on) => canvas.scene.tokens.getName("Skirmisher 2").object.setTarget(on), on);
    await aim(true);
    await button(sheet, /Strike.*Curved Sword/).click();
    await expect(player.notifications.last()).toHaveText("It is not Ada's step yet.");
    await aim(false);

    await runEnemies(1, inward);
    await button(row(player, "Skirmisher"), /^No reach/).click({ force: true });
    await expect(player.notifications.last()).toContainText("cannot reach Skirmisher");
    await gm.scriptDice(3, 5);
    await withinClicks(player, "strike from the sheet", 2, async () => {
      // It hits on 4 faces of 6, and Light Armor fails on 5 of 6.
      await button(sheet, /^Strike Skirmisher 2: 56% to wound/).click();
    });
    await expect(gm.lastCard).toContainText(/Needs 3\+.*Hit.*Light Armor.*needs 6\+.*No save.*−1 Stamina/s);
    const stamina = () =>
      gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.stamina.value));
    expect(await stamina()).toEqual([2, 3, 1, 3]);
    expect(await gm.evaluate(() => game.actors.getName("Skirmisher").system.stamina.value)).toBe(2);

    await sheet.locator(".window-header [data-action=close]").click();

    await runEnemies(2, outward);
    await expect(gm.lastCard).toContainText("Enemies act");
    await expect(button(player.tracker, "Retreat")).toHaveAttribute("aria-description", /retreats at once/);
    await setStamina(gm, 0, "Skirmisher");
    await expect(row(player, "Skirmisher")).toContainText("Downed");
    await expect(player.tracker).toContainText("1 down · loses at 2");

    await table.settled();
    await gm.scriptDice(3, 4);
    await withinClicks(player, "strike from the tracker", 2, () =>
      button(player.tracker, /^Strike Skirmisher 2:/).click(),
    );
    await expect(player.lastCard).toContainText(/Skirmisher 2: 1 → 0.*Victory.*Too many foes are down/s);
    await expect(player.tracker.locator("h2")).toHaveText("Victory");
    await expect.poll(() => fighter(player, "Skirmisher 2")).toMatchObject({ statuses: ["downed"] });

    await table.settled();
    await withinClicks(gm, "undo a strike", 1, () => button(gm.lastCard, "Undo").click());
    await expect(player.tracker.locator("h2")).toHaveText("Round 2");
    await expect.poll(() => fighter(player, "Skirmisher 2")).toMatchObject({ stamina: 1, statuses: [] });
  });
}
