import { packUuid } from "../../src/data/compendia.ts";
import { addFoe, BRANNOCH, enter, fighter, row } from "./fight/arena.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, must, run, TEODAR, worldOf } from "./support/party.ts";
import { expect, test, userId, usually } from "./support/table.ts";

for (const version of usually(13)) {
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
      // The Law test has a die of its own, not one that was coins.
      await gm.scriptDice(2);
      await button(gm.lastCard, "Overrule: it fails").click();
      await expect(gm.lastCard).toContainText(/Failure.*GM's ruling.*Rolled 1.*Law.*Success.*Rolled 2/s);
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
      // With this rank and an item it would have been certain.
      await gm.evaluate(async (id) => {
        const actor = game.actors.get(id);
        const item = actor.items.find(({ type }) => type === "gear").id;
        await actor.update({ "system.skills.law": { rank: 5, item } });
      }, who);
      await button(card(id), "Overrule: it passes").click();
      await expect(player.lastCard).toContainText(/3in6.*Success.*GM's ruling.*Rolled 6/s);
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

    await test.step("a blind strike wounds nobody until it is applied, and its save can be turned", async () => {
      await enter(gm, BRANNOCH, "short");
      const target = await addFoe(gm, "Ogre", "short", ["light-armor", "mace"]);
      await must(gm, "startFight");
      const ogre = async () => {
        await table.settled();
        return (await fighter(player, "Ogre")).stamina;
      };
      const whole = await ogre();
      const striker = await idOf(gm, BRANNOCH);
      await gm.evaluate(
        async ([id, user]) => void (await game.actors.get(id).update({ [`ownership.${user}`]: 3 })),
        [striker, userId("player1")],
      );
      await table.settled();
      await player.setRollMode("blind");
      await gm.scriptDice(3, 1);
      const { id } = await must(player, "strike", { who: striker, target });
      expect(await ogre()).toBe(whole);
      await button(card(id), "Apply").click();
      await expect(button(gm.lastCard, "Undo")).toBeVisible();
      expect(await ogre()).toBe(whole - 1);
      await button(gm.lastCard, "Overrule: saved").click();
      await expect(gm.lastCard).toContainText(/GM's ruling.*Saved/s);
      expect(await ogre()).toBe(whole);

      // The GM has moved the fight on, and applies the next one out of turn.
      await must(gm, "nextRound");
      await gm.scriptDice(3, 1);
      const late = await must(player, "strike", { who: striker, target });
      await must(gm, "nextTurn");
      await button(card(late.id), "Apply").click();
      await button(gm.dialog, "Do it anyway").click();
      await expect(card(late.id)).toHaveCount(0);
      expect(await ogre()).toBe(whole - 1);
    });

    await test.step("hiding a foe has a card and an Undo, for the GM alone", async () => {
      const { id } = await must(gm, "setHidden", { who: (await fighter(gm, "Ogre")).who, hidden: true });
      await table.settled();
      await expect(row(player, "Ogre")).toHaveCount(0);
      // It was the last to act, so players learn that the round has ended, and no more.
      await expect(player.locator(`#chat [data-message-id="${id}"]`)).not.toContainText(/Ogre|hid/i);
      await button(card(id), "Undo").click();
      await expect(row(player, "Ogre")).toHaveCount(1);
    });

    await test.step("so has a change with nothing to tell", async () => {
      await table.settled();
      const { events } = await must(gm, "rollSettlement");
      const deal = { settlement: events[0].settlement, good: "fur", side: "buy", price: 7 };
      const { id } = await must(gm, "writePrice", deal);
      await button(card(id), "Undo").click();
      await expect(card(id)).toContainText("Undone");
      await table.settled();
      await expect(player.locator(`[data-message-id="${id}"]`)).toHaveCount(0);
    });
  });
}
