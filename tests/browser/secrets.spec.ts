import { addFoe, enter, fighter, give, misses } from "./fight/arena.ts";
import { setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { packUuid } from "../../src/data/compendia.ts";
import { must, run, TEODAR } from "./support/party.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

test.use({ odds: true });

/** The words, labels, pictures and classes of every open window, the tracker and the chat. */
async function screensOf(tab: Tab) {
  await expect(tab.locator('[aria-busy="true"]')).toHaveCount(0);
  return tab.evaluate(() => {
    const screens = document.querySelectorAll(".application.curved-sword .window-content, #combat, #chat");
    // Each redraw may number its fields anew.
    const markupOf = ({ innerHTML }) =>
      innerHTML.replace(/ (id|for|aria-(labelledby|describedby|controls))="[^"]*"/g, "").split(/(?=<)/);
    return [...screens].map(markupOf);
  });
}

/** The windows lie over each other, so the mouse could not reach them all. */
const press = (within, name: string) => button(within, name).first().dispatchEvent("click");

const staminaOf = (tab: Tab, name: string) =>
  tab.evaluate((wanted) => game.actors.getName(wanted).system.stamina.max, name);

for (const version of usually(14)) {
  test(`v${version}: a GM's secrets change nothing on a player's screens`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");

    async function leavesNoSign(windows: number, secrets: () => Promise<void>) {
      await expect(player.locator(".application.curved-sword .window-content")).toHaveCount(windows);
      await table.settled();
      const [before, cards] = [await screensOf(player), await gm.cards.count()];
      await secrets();
      await table.settled();
      expect(await gm.cards.count()).toBeGreaterThan(cards);
      expect(await screensOf(player)).toEqual(before);
      expect(await player.notices()).toEqual([]);
    }

    await test.step("in town: the market, trade book, atlas, sheets, chronicle and chat", async () => {
      await setOut(gm);
      const market = player.locator(".application.cs-settlement");
      await press(market, "Trade book");
      await press(player, "Atlas");
      await press(await player.sidebar("actors"), "Party");
      await press(player.locator(".application.cs-party"), "Chronicle");
      await player.openSheet(TEODAR);
      await player.sidebar("chat");
      await leavesNoSign(6, async () => {
        const [who, uuid] = await gm.evaluate(async () => [
          (await Actor.create({ name: "Assassin", type: "enemy" })).id,
          (await Item.create({ name: "Doom", type: "weapon" })).uuid,
        ]);
        await must(gm, "takeItem", { who, uuid });
        await gm.evaluate(async () => void (await Actor.create({ name: "Spy", type: "character" })));
        const spy = await gm.evaluate(() => game.actors.getName("Spy").id);
        await must(gm, "useSkill", { who: spy, skill: "hide" });
        await must(gm, "rollSettlement", { name: "Hideout" });
        await must(gm, "addFeature", { at: { q: 3, r: 0 }, kind: "lair", variety: "troll" });
        await must(gm, "editHex", { at: { q: 0, r: 0 }, notes: "The mayor lies" });
        await gm.setRollMode("gm");
        await must(gm, "askOracle", { question: "Is Pell a spy?" });
        await must(gm, "rollEncounter");
        await must(gm, "sendPursuers", { kind: "agents" });
        await gm.setRollMode("public");
      });
      await player.evaluate(async () => {
        for (const window of [...foundry.applications.instances.values()])
          if (window.hasFrame) await window.close();
      });
    });

    await test.step("in a fight: the tracker, the board and the chat", async () => {
      const who = await enter(gm, TEODAR, "short");
      await addFoe(gm, "Decoy", "far", ["sling"]);
      await must(gm, "startFight");
      await press(await player.sidebar("combat"), "Board");
      await leavesNoSign(1, async () => {
        await must(gm, "addFoe", { uuid: packUuid("foes", "vampire"), field: "short", hidden: true });
        const vampire = (await fighter(gm, "Vampire")).who;
        await give(gm, vampire, "longbow");
        await misses(gm);
        const strike = await run(gm, "strike", { who: vampire, target: who }, { overruled: true });
        expect(strike.events).toContainEqual(expect.objectContaining({ type: "struck", hit: false }));
      });
    });

    await test.step("the aftermath reveals the Vampire, and applies only what it showed", async () => {
      const stamina = await staminaOf(gm, TEODAR);
      await must(gm, "endFight", { winner: "enemies" });
      await gm.scriptDice(6);
      await press(player.tracker, "Aftermath");
      const aftermath = player.locator("#curved-sword-aftermath");
      await expect(aftermath).toContainText(/−1 maximum Stamina.*Vampire/s);
      expect((await run(player, "applyAftermath", { shown: "[]" })).refusal).toEqual({
        reason: "aftermathChanged",
      });
      await press(aftermath, "Apply");
      await expect.poll(() => staminaOf(gm, TEODAR)).toBe(stamina - 1);
    });
  });
}
