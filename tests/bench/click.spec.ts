import { report } from "../browser/budget.ts";
import { TEODAR } from "../browser/support/party.ts";
import { test } from "../browser/support/table.ts";

const CLICKS = 100;

test("a click on a skill, until its card is in the chat", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const sheet = await gm.openSheet(TEODAR);
  const times = await sheet.evaluate(async (element, clicks) => {
    const cards = () => document.querySelectorAll("#chat .cs-card").length;
    const taken = [];
    while (taken.length < clicks) {
      const before = cards();
      const shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => cards() > before && resolve(observer.disconnect()));
        observer.observe(document.querySelector("#chat"), { childList: true, subtree: true });
      });
      const start = performance.now();
      element.querySelector('[data-skill="etiquette"] button').click();
      await shown;
      taken.push(performance.now() - start);
      await practiceTable.settled();
    }
    return taken.sort((a, b) => a - b);
  }, CLICKS);
  report({ name: "Click to card, 95th percentile", value: times[CLICKS * 0.95 - 1], unit: "ms", atMost: 50 });
});
