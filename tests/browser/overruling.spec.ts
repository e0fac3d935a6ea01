import { packUuid } from "../../src/data/compendia.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, must, run, TEODAR, worldOf } from "./support/party.ts";
import { expect, test, VERSIONS } from "./support/table.ts";

for (const version of VERSIONS) {
  test(`v${version}: the GM applies a blind roll and turns a verdict`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");
    const who = await idOf(gm, TEODAR);
    await gm.evaluate(async (id) => {
      await game.actors.get(id).update({ "system.skills": { pickpocket: { rank: 2 }, law: { rank: 3 } } });
    }, who);
    const before = await debtOf(gm, TEODAR);
    const card = (id: string) => gm.locator(`#chat [data-message-id="${id}"]`);
    const owed = async () => {
      await table.settled();
      return (await debtOf(player, TEODAR)) - before;
    };

    await test.step("a blind roll leaves no mark until it is applied", async () => {
      const { actors } = await worldOf(gm);
      await player.setRollMode("blind");
      await gm.scriptDice(1, 3, 4);
      const sheet = await player.openSheet(TEODAR);
      await sheet.locator('[data-skill="pickpocket"] button').click();
      await expect(player.notifications.last()).toContainText("waits for the GM");
      await expect(gm.lastCard).toContainText(/Success.*7 coins.*None of this has happened yet/s);
      expect((await worldOf(gm)).actors).toEqual(actors);

      const id = await gm.lastCard.getAttribute("data-message-id");
      expect((await run(player, "applyBlind", { id })).refusal.reason).toBe("notAllowed");
      await button(gm.lastCard, "Apply").click();
      await expect(button(gm.lastCard, "Undo")).toBeVisible();
      expect(await owed()).toBe(-7);
      expect((await run(gm, "applyBlind", { id })).refusal.reason).toBe("cardSpent");
      await player.setRollMode("public");
    });

    await test.step("what followed from a verdict goes with it, and comes back on an undo", async () => {
      await button(gm.lastCard, "Overrule: it fails").click();
      // The 3 that was coins is now the Law test's die.
      await expect(gm.lastCard).toContainText(/Failure.*GM's ruling.*Rolled 1.*Law.*Success.*Rolled 3/s);
      expect(await owed()).toBe(0);
      await button(gm.lastCard, "Undo").click();
      await expect(gm.lastCard).toContainText("Undone");
      expect(await owed()).toBe(-7);
    });

    await test.step("a test that changed nothing is turned from its card alone", async () => {
      await player.scriptDice(6);
      const { id } = await must(player, "useSkill", { who, skill: "law" });
      const verdict = { id, nth: 0, passed: true };
      expect((await run(player, "turnVerdict", verdict)).refusal.reason).toBe("notAllowed");
      await button(card(id), "Overrule: it passes").click();
      await expect(player.lastCard).toContainText(/Success.*GM's ruling.*Rolled 6/s);
      await expect(player.lastCard.getByRole("button", { name: /Overrule/ })).toHaveCount(0);
      await expect(card(id)).toContainText("Undone");
    });

    await test.step("an action with no card does not stand in the way of an undo", async () => {
      const uuid = packUuid("equipment", "sling");
      const { id, events } = await must(player, "takeItem", { who, uuid });
      expect(await owed()).toBe(-7 + 75);
      const dropped = await must(player, "dropItem", { who, item: events[0].item });
      await table.settled();
      await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), dropped.id);
      await button(card(id), "Undo").click();
      await button(gm.dialog, "Undo it first").click();
      await expect(card(id)).toContainText("Undone");
      expect(await owed()).toBe(-7);
    });
  });
}

test("the clock follows the days once each, wherever a GM's tab stopped", async ({ table }) => {
  const day = 24 * 60 * 60;
  let gm = await table.open("gm", { world: "sample" });
  const isAt = async (time: number) => {
    await gm.waitForFunction(() => {
      const { day, move } = game.settings.get("curved-sword", "clock");
      return !move && day === game.actors.find(({ type }) => type === "party").system.day;
    });
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(time);
  };
  await gm.waitForFunction(() => game.settings.get("curved-sword", "clock").party);
  await gm.evaluate(async () => void (await game.time.advance(100)));

  // A day takes three writes: the note, the clock, and the note struck out. This tab never makes the nth.
  for (const nth of [1, 2, 3]) {
    await gm.evaluate((left) => {
      const set = game.settings.set.bind(game.settings);
      game.settings.set = (...args) => (--left ? set(...args) : new Promise(() => (window.stalled = true)));
    }, nth);
    await must(gm, "endDay");
    await gm.waitForFunction(() => window.stalled);
    if (nth === 2) {
      const second = await table.open("gm2");
      await gm.close();
      gm = second;
    } else await gm.restart();
    await isAt(100 + nth * day);
  }
});
