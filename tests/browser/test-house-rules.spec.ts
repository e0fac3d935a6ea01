import { closeSheets } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, must } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, usually } from "./support/table.ts";

for (const version of usually(14)) {
  test(`v${version}: a test is helped, and rolled again, from its cards`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const turn = (rule: string, on: boolean) =>
      gm.evaluate(async (to) => void (await game.settings.set("curved-sword", ...to)), [rule, on]);
    for (const rule of ["rerollForDebt", "rerollForCorruption"]) await turn(rule, true);
    await must(gm, "createCharacter", { name: "Bo", vocation: "student", ranks: { law: 1 } });
    const player = await table.open("player1");
    await must(player, "createCharacter", {
      name: "Ada",
      vocation: "warrior",
      ranks: { pickpocket: 2, law: 1 },
    });
    const who = await idOf(gm, "Ada");

    await test.step("a re-roll takes back all that the failure did, as one action", async () => {
      const extortions = async () => (await storedAtlas(gm)).journey?.extortions ?? 0;
      // Caught, and Law fails too: it counts as an extortion.
      await gm.scriptDice(4, 6, 1);
      await must(player, "useSkill", { who, skill: "pickpocket" });
      await expect(button(player.lastCard, /Re-roll/)).toHaveText([/40 debt/, /Corruption/, /Corruption/]);
      expect(await extortions()).toBe(1);

      // The takings have dice of their own: the player has seen the others.
      await gm.scriptDice(1, 3, 4);
      await button(player.lastCard, /40 debt/).click();
      await expect(player.lastCard).toContainText("7 coins");
      await expect(player.cards.nth(-2)).toContainText("Undone");
      expect([await debtOf(gm, "Ada"), await extortions()]).toEqual([200 - 7 + 40, 0]);

      await button(gm.lastCard, "Undo").click();
      await expect(player.lastCard).toContainText("Undone");
      expect([await debtOf(gm, "Ada"), await extortions()]).toEqual([200, 1]);
    });

    await test.step("a test that changes nothing is rolled in the player's tab, and the second roll stands", async () => {
      await player.scriptDice(6);
      await must(player, "useSkill", { who, skill: "law" });
      await gm.scriptDice(5);
      await button(player.lastCard, "Re-roll for 1 Corruption").click();
      await expect(player.lastCard).toContainText(/Rolled 5[^]*1 Corruption of 8/);
      await expect(button(player.lastCard, /Re-roll/)).toHaveCount(0);
    });

    await test.step("effects from two items overlap, and help is on offer only while its rule is on", async () => {
      await gm.evaluate(async (id) => {
        const change = { key: "system.skills.law.bonus", value: "1" };
        const effect =
          game.release.generation >= 14
            ? { system: { changes: [{ ...change, type: "add" }] } }
            : { changes: [{ ...change, mode: 2 }] };
        for (const item of game.actors.get(id).items.filter(({ type }) => type !== "vocation"))
          await item.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...effect }]);
      }, who);
      await turn("assistance", true);
      const law = (await player.openSheet("Ada")).locator("[data-skill=law]");
      await expect(law).toContainText("3in6");
      await law.click({ button: "right" });
      await closeSheets(player);
      await turn("overlappingEffects", true);
      const options = player.locator(".cs-test-options");
      await expect(button(options, "Roll 2in6")).toBeVisible();

      await button(options, "Ask for help").click();
      const help = button(gm.lastCard, "Bo helps: +2");
      await expect(help).toBeVisible();
      await turn("assistance", false);
      await expect(help).toHaveCount(0);
      await turn("assistance", true);
      await help.click();
      await expect(button(player.cards.nth(-2), "Roll for Ada: 4in6")).toBeVisible();
      await options.getByLabel("Second chances to pass").selectOption("2");
      await gm.scriptDice(6, 4);
      await button(options, "Roll 4in6").click();
      await expect(player.lastCard).toContainText(/the 4 counts[^]*Success[^]*\+2 from help/);
      await player.leave();
    });

    await test.step("a save, a strike and an escape are each rolled again", async () => {
      const stamina = () =>
        gm.evaluate(() => game.combat.combatants.map(({ actor }) => actor.system.stamina.value).sort());
      async function again(face, debt) {
        await gm.scriptDice(face);
        await button(gm.lastCard, "Re-roll for 40 debt").click();
        await expect(gm.lastCard).toContainText(`Ada owes ${debt}`);
      }
      await must(gm, "joinFight", { who, field: "short" });
      await must(gm, "addFoe", { uuid: "Compendium.curved-sword.foes.Actor.stoneHurler00000", field: "far" });
      await must(gm, "startFight");
      await gm.scriptDice(5, 2);
      await must(gm, "runEnemies");
      expect(await stamina()).toEqual([3 - 1, 4]);
      await again(5, 240);
      await expect.poll(stamina).toEqual([3, 4]);

      const target = await gm.evaluate(
        () => game.combat.combatants.find(({ actor }) => actor.type === "enemy").actor.ref,
      );
      await must(gm, "placeFighter", { who: target, field: "short" });
      await gm.scriptDice(2);
      await must(gm, "strike", { who, target });
      await again(3, 280);
      await expect.poll(stamina).toEqual([3, 4 - 1]);

      await must(gm, "endFight", { winner: "enemies" });
      await gm.scriptDice(2, 1, 1);
      await must(gm, "rollAftermath");
      await again(3, 320);
      await expect
        .poll(() => gm.evaluate(() => game.combat.system.aftermath.verdicts[0]))
        .toMatchObject({ who, lot: "escapes", ransom: null });
    });
  });
}
