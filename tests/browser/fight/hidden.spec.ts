import { button } from "../support/button.ts";
import { must } from "../support/party.ts";
import { rolling } from "../support/road.ts";
import { expect, test, type Tab } from "../support/table.ts";
import { addFoe, enter, fighter, marker, misses, PELL, row, step } from "./arena.ts";

test.use({ odds: true });

const danger = (tab: Tab) => tab.tracker.locator('cs-danger[aria-busy="false"]');

test("a player sees the lines close, a suggestion and the danger, and nothing of a hidden foe", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const pell = await enter(gm, PELL, "short");
  await addFoe(gm, "Decoy", "far", ["longbow"]);
  await must(gm, "startFight");
  await must(gm, "nextRound");
  const player = await table.open("player2");

  await test.step("the lines close, and Suggest says to wait for them", async () => {
    await expect(player.tracker.locator(".cs-line").last()).toHaveText(
      "The party has closed in by 1 of 2 fields",
    );
    await expect(step(player.tracker, "enemies", "short")).toContainText("Crossed");
    await expect(step(player.tracker, "enemies", "far")).toContainText("Counts as Middle");
    await button(player.tracker, "Suggest").click();
    await expect(player.tracker.locator(".cs-suggestion")).toHaveText(
      "Pass. The lines close when the round ends.",
    );
    expect((await fighter(gm, PELL)).acted).toBe(1);
  });

  await expect(danger(player)).toContainText("Against the foes you can see, your chance to win is about");
  const before = await danger(player).innerText();
  const odds = gm.tracker.locator('cs-odds[aria-busy="false"] strong');
  const chance = async () => parseInt(await odds.innerText());
  // The archer shoots twice before Pell is in reach, and neither has armor.
  expect(await chance()).toBeGreaterThan(10);
  const lurker = await addFoe(gm, "Lurker", "short", ["maul", "heavy-armor"], { hidden: true });

  await test.step("a hidden foe is in the GM's odds, and not in a player's danger", async () => {
    await expect.poll(chance).toBeLessThan(10);
    await expect(danger(gm)).toContainText("Deadly");
    await table.settled();
    await expect(danger(player)).toHaveText(before);
    await expect(player.locator("cs-odds *")).toHaveCount(0);
  });

  await test.step("its turn and its blows are nobody's", async () => {
    await button(player.tracker, "Board").click();
    await must(player, "pass", { who: pell });
    await expect(marker(player)).toHaveText("Decoy");
    await expect(marker(gm)).toHaveText("Lurker");
    await rolling(gm, "strike", { who: lurker, target: pell }, [4]);
    await expect(player.lastCard).toContainText("−2 Stamina");
    await expect(gm.tracker).toContainText(/loses at 1.*loses at 2.*Lurker/s);
    await expect(player.tracker).toContainText(/loses at 1.*loses at 1/s);
    await button(gm.lastCard, "Undo").click();
    await expect(marker(gm)).toHaveText("Lurker");
    await misses(gm);
    await button(gm.tracker, "Run enemies").click();
    await expect(gm.lastCard).toContainText("2 actions");
    await expect(player.lastCard).toContainText("1 action");
    await table.settled();
    expect(await player.locator("body").innerHTML()).not.toMatch(/Lurker|Maul|2 actions/);
  });

  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Lurker").update({ hidden: false })));
  await expect(row(player, "Lurker")).toBeVisible();
  await table.settled();

  await test.step("an encounter's card tells its danger", async () => {
    await must(gm, "clearFight");
    // Two bandits, hostile.
    await rolling(gm, "rollEncounter", {}, [1, 1, 1, 1]);
    await expect(player.locator('.cs-card cs-danger[aria-busy="false"]').first()).toContainText(
      /If you fight, your chance to win is .+ \d+%\. This assumes that the party uses its traps\./,
    );
  });
});
