import { withinClicks } from "./budget.ts";
import { BRANNOCH, PELL, setStamina } from "./fight/arena.ts";
import { button } from "./support/button.ts";
import { carried, debtOf, must, ORIEL, TEODAR, worldOf } from "./support/party.ts";
import { rolling } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const PARTY = [BRANNOCH, TEODAR, ORIEL, PELL];

const aftermath = (tab: Tab) => tab.locator("#curved-sword-aftermath");

const choose = (tab: Tab, label: string, option: string) =>
  aftermath(tab).getByLabel(label).selectOption(option);

const debts = (tab: Tab) => Promise.all(PARTY.map((name) => debtOf(tab, name)));

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount);

/** Downs enough by hand, in quick succession, to end the fight. */
async function down(gm: Tab, ...names: string[]) {
  await setStamina(gm, 0, ...names);
  await gm.waitForFunction(() => game.combat.system.outcome);
}

for (const version of usually(13)) {
  test(
    `v${version}: a victory is shown, chosen, applied and undone`,
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version, world: "sample" });
      await rolling(gm, "addGroup", { group: "agents", size: 3, party: true }, [4, 4, 6]);
      // Nobody ransoms stock Agents. This GM rules otherwise, so that one fight has both a bounty and captives.
      await gm.evaluate(async () => {
        for (const { actor } of game.combat.combatants)
          if (actor.type === "enemy") await actor.update({ "system.traits.ransomed": true });
      });
      await must(gm, "startFight");
      await down(gm, ORIEL, "Agent Footman 1", "Agent Footman 2");
      const before = await debts(gm);
      // Oriel lives; one Agent dies, one lives, and the last fails to get away.
      await gm.scriptDice(4, 3, 4, 2);
      await withinClicks(gm, "roll and open the aftermath", 1, () => button(gm.tracker, "Aftermath").click());
      await expect(aftermath(gm).locator(".cs-fates li", { hasText: "Agent Footman 1" })).toContainText(
        "Adds 100 debt",
      );
      await gm.scriptDice(3, 4, 1);
      await choose(gm, "Treasure tier", "Tier IV");
      await expect(aftermath(gm)).toContainText("34 coins");
      await choose(gm, "Who leads Agent Panoply away", `by ${TEODAR}`);
      await table.settled();
      await choose(gm, "What becomes of Agent Footman 2", "Let go");
      await expect(gm.lastCard).toContainText("Agent Footman 2");
      await table.settled();
      await expect(aftermath(gm).locator(".cs-aftermath-ledger li", { hasText: TEODAR })).toContainText(
        "1 captive",
      );
      expect(await debts(gm)).toEqual(before);

      const { messages, journal, ...waiting } = await worldOf(gm);
      await withinClicks(gm, "apply the aftermath", 1, () => button(aftermath(gm), "Apply").click());
      await expect(aftermath(gm)).toBeHidden();
      await table.settled();
      expect(total(await debts(gm))).toBe(total(before) + 100 - 34);
      expect(await carried(gm, TEODAR)).toContain("Agent Panoply");
      await button(gm.lastCard, "Undo").click();
      await expect.poll(() => worldOf(gm)).toMatchObject(waiting);
    },
  );
}

test("the house rules for falling and flight, and a defeat in which each chooses for their own", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const setRule = (key: string, on: boolean) =>
    gm.evaluate(async ([key, on]) => void (await game.settings.set("curved-sword", key, on)), [key, on]);

  await test.step("Fall shows only under its house rule", async () => {
    const sheet = await gm.openSheet(TEODAR);
    await expect(button(sheet, "Fall")).toHaveCount(0);
    await setRule("falling", true);
    await button(sheet, "Fall").click();
    await button(gm.dialog, /^6 m:/).click();
    await expect(sheet.locator(".cs-stamina").first()).toHaveAccessibleName("Stamina 1 of 3");
    await sheet.locator(".window-header [data-action=close]").click();
  });

  await test.step("the party splits up, and outruns its hunters", async () => {
    await setRule("flightAndHunt", true);
    await must(gm, "addGroup", { group: "guards", party: true });
    for (const name of ["startFight", "nextRound", "retreat", "rollAftermath"]) await must(gm, name);
    await button(gm.lastCard, "Show the lead").click();
    await gm.scriptDice(1, 6, ...Array(12).fill(1));
    await button(aftermath(gm), "Split up").click();
    await expect(aftermath(gm).getByRole("img", { name: "Lead 0" })).toHaveCount(4);
    await button(aftermath(gm), "Roll once").click();
    await expect(aftermath(gm).getByRole("img", { name: "Lead −1" })).toHaveCount(1);
    await button(aftermath(gm), "Roll to the end").click();
    await expect(aftermath(gm).getByText("Gets away")).toHaveCount(4);
    await must(gm, "clearFight");
    await setRule("flightAndHunt", false);
  });

  await must(gm, "addGroup", { group: "guards", party: true });
  await must(gm, "startFight");
  await down(gm, TEODAR, ORIEL, PELL);
  // Brannoch could escape, for a ransom of 25 if he does not. The others would die.
  await gm.scriptDice(3, 1, 1, 1, 2, 5);
  const player = await table.open("player1");
  const warnings = aftermath(player).getByRole("status");

  await test.step("two who click Aftermath at once both see it", async () => {
    await button(player.tracker, "Aftermath").waitFor();
    // The GM's click is sent first, and the player's before they can hear of it.
    await player.evaluate(() => practiceTable.setDelay(400));
    for (const tab of [gm, player]) await button(tab.tracker, "Aftermath").dispatchEvent("click");
    for (const tab of [gm, player]) await expect(aftermath(tab)).toContainText("Defeat");
    await player.evaluate(() => practiceTable.setDelay(0));
    expect(await player.notices()).toEqual([]);
    await aftermath(gm).locator(".window-header [data-action=close]").click();
  });

  await test.step("the one who could escape gives up, and the dying live", async () => {
    await expect(warnings).toContainText(`If ${BRANNOCH} gives up`);
    await choose(player, `What becomes of ${BRANNOCH}`, "Gives up");
    await expect(warnings).toContainText("will lose every item, but live");
    await expect(warnings).not.toContainText("will die");
  });

  await test.step("a player chooses only for their own, and nobody is deleted", async () => {
    await expect(aftermath(player).getByRole("combobox", { name: ORIEL })).toHaveCount(0);
    await expect(button(aftermath(player), "Apply")).toHaveCount(0);
    await choose(player, `What becomes of ${TEODAR}`, "Dies");
    await button(gm.cards, "See the aftermath").click();
    await expect(aftermath(gm).getByRole("status")).toContainText(`${TEODAR} will die.`);
    await choose(gm, `The new pack of ${ORIEL}`, "Page, 100 debt");
    await expect(aftermath(gm).locator(".cs-aftermath-ledger")).toContainText("Writing Kit");
    await gm.setTheme("light");
    expect(await gm.axe(aftermath(gm))).toEqual([]);
    await button(aftermath(gm), "Apply").click();
    await expect(aftermath(player)).toBeHidden();
    await table.settled();
    expect(await carried(player, ORIEL)).toEqual(["Writing Kit"]);
    expect(await player.evaluate((name) => game.actors.getName(name).system.fate, TEODAR)).toBe("dead");
  });
});
