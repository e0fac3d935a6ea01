import { report } from "../browser/budget.ts";
import { run } from "../browser/support/party.ts";
import { expect, test } from "../browser/support/table.ts";

test("the page while the odds of a full lair are worked out", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await run(gm, "addGroup", { group: "vampire-lair", size: 19, party: true });
  await expect(gm.tracker.locator('cs-odds[aria-busy="false"] strong')).toBeVisible({ timeout: 60_000 });
  const { longest, waited } = await gm.evaluate(async () => {
    // One point of Stamina asks a new question. The gaps between timers show how long the page was held.
    const start = performance.now();
    let [last, longest, asked] = [start, 0, false];
    void game.actors.getName("Teodar Vask").update({ "system.stamina.value": 2 });
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      const busy = document.querySelector("#combat cs-odds").ariaBusy === "true";
      if (asked && !busy) return { longest, waited: last - start };
      asked ||= busy;
    }
  });
  report({
    name: "Longest main-thread block while odds are computed",
    value: longest,
    unit: "ms",
    atMost: 50,
  });
  report({ name: "Odds for 4 against 19, from the change to the last figure", value: waited, unit: "ms" });
});
