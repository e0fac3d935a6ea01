import { median } from "es-toolkit";
import { report } from "../browser/budget.ts";
import { expect, test } from "../browser/support/table.ts";

test("opening a character with a short ledger and a long one", async ({ table }) => {
  const gm = await table.open("gm");
  const timeToOpen = async (count: number): Promise<number> => {
    const { times, drawn } = await gm.evaluate(async (count) => {
      const lines = Array.from({ length: count }, (_, place) => [
        foundry.utils.randomID(),
        { order: place + 1, day: 1 + Math.floor(place / 10), amount: place % 2 ? -20 : 21 },
      ]);
      const actor = await Actor.create({
        name: "Ada",
        type: "character",
        system: { ledger: Object.fromEntries(lines) },
      });
      const times = [];
      let drawn = "";
      for (let opened = 0; opened < 41; opened++) {
        await practiceTable.settled();
        const start = performance.now();
        await actor.sheet.render({ force: true });
        // Reading this makes the browser lay the sheet out.
        drawn = actor.sheet.element.querySelector(".cs-slip strong").innerText;
        times.push(performance.now() - start);
        await actor.sheet.close();
      }
      await actor.delete();
      return { times, drawn };
    }, count);
    expect(drawn).toBe((count / 2).toLocaleString("en"));
    return median(times);
  };
  await timeToOpen(50);
  const [short, long] = [await timeToOpen(50), await timeToOpen(5000)];
  report({ name: "Open a character with 50 ledger lines", value: short, unit: "ms" });
  report({ name: "Open a character with 5,000 ledger lines ÷ with 50", value: long / short, atMost: 2 });
});
