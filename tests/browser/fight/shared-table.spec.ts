import { withinClicks } from "../budget.ts";
import { button } from "../support/button.ts";
import { must, run, worldOf } from "../support/party.ts";
import { expect, test, VERSIONS, type Tab } from "../support/table.ts";
import { addFoe, BRANNOCH, enter, fighter, give, marker, PELL, row, rowNames } from "./arena.ts";

/** The world, less the cards and the log, which keep a record of what was undone. */
const playOf = async (tab: Tab) => {
  const { actors, scenes, combats } = await worldOf(tab);
  return { actors, scenes, combats };
};

test("a blow waits for a shield, and strikes that race both count", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const brannoch = await enter(gm, BRANNOCH, "short");
  await enter(gm, PELL, "short");
  await give(gm, brannoch, "shield");
  await addFoe(gm, "Ogre", "short", ["maul"]);
  await must(gm, "startFight");
  const [owner, other] = [await table.open("player1"), await table.open("player2")];

  for (const tab of [gm, owner, other]) await tab.evaluate(() => practiceTable.setDelay(300));
  await gm.scriptDice(3, 3);
  await Promise.all([owner, other].map((tab) => button(tab.tracker, /^Strike Ogre/).dblclick()));
  await expect(marker(gm)).toHaveText("Ogre");
  for (const tab of [gm, owner, other]) await tab.evaluate(() => practiceTable.setDelay(0));
  await expect.poll(() => fighter(gm, "Ogre")).toMatchObject({ stamina: 1 });

  await gm.scriptDice(5, 1);
  await button(row(gm, "Ogre"), "Ogre").click();
  await button(gm.tracker, /^Strike Brannoch/).click();
  await expect(other.lastCard).toContainText("Waiting for their answer");
  await expect(button(other.locator("body"), "Break shield")).toHaveCount(0);
  await other.leave();
  await expect(button(owner.tracker, "Break shield")).toBeVisible();
  await button(owner.lastCard, "Break shield").dblclick();
  await expect(gm.lastCard).toContainText("the blow is canceled");
  await expect(button(owner.locator("body"), "Break shield")).toHaveCount(0);
  await expect
    .poll(() => run(owner, "breakShield", { who: brannoch }))
    .toMatchObject({ refusal: { reason: "nothingPending" } });
  await expect
    .poll(() => fighter(gm, BRANNOCH))
    .toMatchObject({
      stamina: 3,
      column: 2,
      items: expect.not.arrayContaining(["Shield"]),
    });

  // Taken instead, the Maul's 2 damage and its knock back both land.
  await button(gm.lastCard, "Undo").click();
  await button(owner.tracker, "Take 2 damage").click();
  await expect(gm.lastCard).toContainText("knocked back to Middle");
  await expect
    .poll(() => fighter(gm, BRANNOCH))
    .toMatchObject({
      stamina: 1,
      column: 1,
      items: expect.arrayContaining(["Shield"]),
    });

  await test.step("a choice whose foe has gone harms nobody", async () => {
    const offered = button(await gm.openSheet(PELL), /^Strike Ogre/);
    await offered.waitFor();
    const [pell, gone] = [await fighter(gm, PELL), await fighter(gm, "Ogre")];
    await must(gm, "leaveFight", { combatants: [gone.id] });
    await expect(offered).toHaveCount(0);
    expect((await run(gm, "strike", { who: pell.who, target: gone.who })).refusal.reason).toBe("actorGone");
    await expect(row(gm, PELL)).toContainText("Has not acted");
  });
});

for (const version of VERSIONS) {
  test(
    `a lair takes no more round trips than a duel, and undoes whole, on v${version}`,
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version });
      await must(gm, "createCharacter", { name: "Ada", vocation: "warrior" });
      const trips = async (task: () => Promise<unknown>) => {
        const cards = await gm.cards.count();
        await gm.evaluate(() => (practiceTable.takeTraffic(), undefined));
        await task();
        await expect(gm.cards).toHaveCount(cards + 1);
        await table.settled();
        return gm.evaluate(() => practiceTable.takeTraffic().roundTrips);
      };
      const budget = version === 14 ? 2 : 3;

      const empty = await playOf(gm);
      await withinClicks(gm, "put a whole lair on the field", 2, async () => {
        await button(gm.tracker, "Add group").click();
        // Three sixes make 18 bandits, and ones make them Skirmishers with swords.
        await gm.scriptDice(6, 6, 6, ...Array(99).fill(1));
        await button(gm.dialog, "Bandit lair").click();
      });
      await expect(rowNames(gm)).toHaveCount(19);
      await expect(gm.token("Skirmisher 17")).toBeVisible();
      expect(await gm.evaluate(() => new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size)).toBe(
        19,
      );
      // There is no room for 18 names in one field, so most show only on hover.
      const named = await gm.evaluate(
        () => canvas.scene.tokens.filter(({ displayName }) => displayName === 50).length,
      );
      expect(named).toBeLessThan(8);
      await table.settled();
      if (version === 14) {
        await withinClicks(gm, "undo a lair", 1, () => button(gm.lastCard, "Undo").click());
        await expect(gm.tracker.locator("h2")).toHaveText("No fight");
        await expect.poll(() => playOf(gm)).toEqual(empty);
        await gm.scriptDice(...Array(99).fill(1));
        await must(gm, "addGroup", { group: "bandit-lair", size: 18, party: true });
      }

      await must(gm, "startFight");
      await table.settled();
      await gm.scriptDice(3, 1);
      expect(await trips(() => button(gm.tracker, /^Strike Skirmisher 1:/).click())).toBeLessThanOrEqual(
        budget,
      );

      const before = await playOf(gm);
      await gm.evaluate(() => practiceTable.installDiceSoNice());
      const faces = [2, 1, 2, ...Array(15).fill(1)];
      await gm.scriptDice(...faces);
      expect(await trips(() => button(gm.tracker, "Run enemies").click())).toBeLessThanOrEqual(budget);
      // All 18 act in Short at the end of round 1. They open round 2 as well, but the party may retreat first.
      await expect(gm.lastCard).toContainText("18 actions");
      await expect(gm.lastCard.locator(".cs-die").first()).toBeHidden();
      await gm.lastCard.getByText("Show each die").click();
      await expect(gm.lastCard.locator(".cs-die")).toHaveCount(faces.length);
      const shown = await gm.lastCard
        .locator(".cs-die")
        .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));
      expect(shown).toEqual(faces);
      // At most a dozen are thrown in 3D.
      expect(await gm.evaluate(() => practiceTable.shownDice)).toEqual([faces.slice(0, 12)]);
      await withinClicks(gm, "undo an enemy run", 1, () => button(gm.lastCard, "Undo").click());
      await expect(gm.lastCard).toContainText("Undone");
      await expect.poll(() => playOf(gm)).toEqual(before);
    },
  );
}
