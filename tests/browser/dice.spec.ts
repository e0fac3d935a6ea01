// Physical dice, the exported chat log, and our side of the modules that show dice and strikes.
import { packUuid } from "../../src/data/compendia.ts";
import { addFoe, BRANNOCH, enter, fighter } from "./fight/arena.ts";
import { button } from "./support/button.ts";
import { idOf, must, ORIEL, run, TEODAR } from "./support/party.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const prompt = (tab: Tab) => tab.locator("dialog.application", { hasText: "Roll Resolution" });

async function enterDie(tab: Tab, face: number): Promise<void> {
  const asking = await prompt(tab).elementHandle();
  await prompt(tab).getByLabel("Die 1").fill(String(face));
  await button(prompt(tab), "Submit Rolls").click();
  await asking.waitForElementState("hidden");
}

const contentOf = (tab: Tab, id: string) => tab.evaluate((card) => game.messages.get(card).content, id);

/** Stands in for both modules. `inAir` has what was on screen just before the dice landed. */
function addModules(): void {
  Object.assign(window, { inAir: [], thrown: [], played: [] });
  game.dice3d = {
    showForRoll: async (roll) => thrown.push(roll.dice[0].values),
    waitFor3DAnimationByMessageID: async () => {
      await new Promise((land) => setTimeout(land, 500));
      inAir.push({
        strikesShown: document.querySelectorAll(".cs-last .is-dark").length,
        played: played.length,
      });
    },
  };
  Hooks.on("createChatMessage", ({ id, rolls }) => {
    const decision = { willTrigger3DRoll: rolls.length > 0 };
    Hooks.callAll("diceSoNiceMessageProcessed", id, decision);
    if (decision.willTrigger3DRoll) thrown.push(rolls[0].dice[0].values);
  });
  window.AutomatedAnimations = {
    playAnimation: async ({ document }, { name }, { targets, hitTargets }) =>
      played.push([document.name, name, targets[0].document.name, hitTargets.length]),
  };
}

for (const version of usually(13)) {
  test(`dice are entered by hand, shown by modules and exported, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1", { screen: "bare" });
    const [who, oriel] = [await idOf(gm, TEODAR), await idOf(gm, ORIEL)];
    await gm.evaluate((id) => game.actors.get(id).update({ "system.skills.law.rank": 2 }), who);
    await gm.evaluate(() => game.settings.set("core", "permissions", { MANUAL_ROLLS: [1, 4] }));
    await player.evaluate(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
    await table.settled();
    const testLaw = () => run(player, "useSkill", { who, skill: "law" });

    await test.step("others play on, and the die of a refused test is kept for the next", async () => {
      const refused = testLaw();
      await enterDie(player, 7);
      await prompt(player).waitFor();
      await must(gm, "endDay");
      await enterDie(player, 6);
      expect(await refused).toMatchObject({ refusal: { reason: "movedOn" } });
      await table.settled();
      const { id, events } = await testLaw();
      expect(events[0]).toMatchObject({ die: 6, passed: false });
      await expect(gm.lastCard).toContainText("entered by hand");
      expect(await gm.evaluate((card) => game.messages.get(card).sound, id)).toBe("sounds/dice.wav");
      const ruled = await must(gm, "turnVerdict", { id, nth: 0, passed: true });
      expect(await contentOf(gm, ruled.id)).toMatch(/Success.*ruling.*entered by hand/);
    });

    await test.step("a re-roll asks for its new die", async () => {
      await gm.evaluate(() => game.settings.set("curved-sword", "rerollForDebt", true));
      const failing = testLaw();
      await enterDie(player, 5);
      const rerolling = must(player, "reroll", { id: (await failing).id, who, nth: 1, way: "debt" });
      await enterDie(player, 2);
      expect((await rerolling).events[0]).toMatchObject({ die: 2, passed: true, byHand: true });
      expect(await contentOf(player, (await failing).id)).toContain("Re-rolled");
    });

    await test.step("a blind roll does not ask", async () => {
      await player.setRollMode("blind");
      expect(await testLaw()).toMatchObject({ ok: true });
      await player.setRollMode("public");
    });

    await gm.evaluate(async (id) => {
      const { items } = game.actors.get(id);
      await Promise.all(items.filter(({ type }) => type === "armor").map((item) => item.delete()));
    }, who);
    await must(gm, "takeItem", { who, uuid: packUuid("equipment", "heavy-armor") });
    await enter(gm, TEODAR, "short");
    const thug = await addFoe(gm, "Thug", "short", ["mace"]);
    const lurker = await addFoe(gm, "Lurker", "short", ["mace"], { hidden: true });
    await must(gm, "startFight");
    const strike = (by) => run(gm, "strike", { who: by, target: who }, { overruled: true });
    await gm.evaluate(addModules);

    await test.step("a save in the GM's command reaches its owner, and the foe's die stands", async () => {
      const { stamina } = await fighter(gm, TEODAR);
      const sheet = await gm.openSheet(TEODAR);
      await gm.scriptDice(4, 6, 1, 1, 1);
      const striking = strike(thug);
      await prompt(player).waitFor();
      await must(gm, "addEntry", { who: oriel, amount: 5, note: "<b>[[1d6]]</b>" });
      await enterDie(player, 1);
      const { events } = await striking;
      expect(events.slice(0, 2)).toMatchObject([
        { type: "struck", die: 4 },
        { type: "saveRolled", die: 1, saved: false, byHand: true },
      ]);
      expect((await fighter(gm, TEODAR)).stamina).toBeLessThan(stamina);
      await expect(sheet.locator(".cs-last")).toContainText("Thug");
      await expect.poll(() => gm.evaluate(() => played)).toEqual([["Thug", "Mace", TEODAR, 1]]);
      expect(await gm.evaluate(() => inAir)).toEqual([{ strikesShown: 0, played: 0 }]);
      await button(sheet, "Close Window").click();
    });

    await test.step("a private roll is thrown for the GM, and a group's dice for nobody", async () => {
      await gm.setRollMode("gm");
      await gm.scriptDice(2, 3, 4, 1, 2, 6);
      await must(gm, "askOracle", {});
      await gm.setRollMode("public");
      await must(gm, "addGroup", { group: "bandits", size: 4 });
      expect(await gm.evaluate(() => thrown)).toEqual([
        [4, 1],
        [2, 3, 4, 1, 2, 6],
      ]);
    });

    await test.step("the export is the evening's record, with no secret on a public card", async () => {
      const { id } = await must(gm, "addEntry", { who: await idOf(gm, BRANNOCH), amount: 7 });
      await must(gm, "undo", { id });
      await gm.scriptDice(4);
      const ambush = strike(lurker);
      await enterDie(player, 1);
      const words = await contentOf(player, (await ambush).id);
      expect(words).toContain("No save");
      expect(words).not.toMatch(/Lurker|Mace|Strike/);
      const log = await gm.exportChat();
      expect(log).toMatch(/Overruled by the GM.*\nLaw · Teodar Vask.*\n.*\nFailure · Rolled 6/);
      expect(log).toMatch(/Mace · Thug.*Teodar Vask\nStrike: 4 .*Hit\nHeavy .*: 1 .*entered by hand/);
      expect(log).toMatch(/Brannoch Tarn\nUndone/);
      expect(log).toContain("<b>[[1d6]]</b>");
    });

    await test.step("a closed tab is not waited for, and the GM then rolls for its character", async () => {
      await gm.scriptDice(4, 6, 6);
      const striking = strike(thug);
      await prompt(player).waitFor();
      await player.close();
      expect((await striking).events[1]).toMatchObject({ type: "saveRolled", die: 6 });
      await gm.evaluate(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
      const rolling = must(gm, "rollWeapon", { who, weapon: null });
      await enterDie(gm, 3);
      expect((await rolling).events[0]).toMatchObject({ die: 3, byHand: true });
    });
  });
}
