import { expect, test, type Page } from "@playwright/test";
import type { Figure } from "../../tools/figure.ts";

/** Hands a figure to `npm run bench`, which runs tests/bench and every browser test tagged `@budget`. */
export function report(figure: Figure): void {
  test.info().annotations.push({ type: "figure", description: JSON.stringify(figure) });
}

/** Counts the presses of the mouse that a task really takes, so a drag is one, and holds them to a budget. */
export async function withinClicks(page: Page, name: string, atMost: number, task: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const counter = { clicks: 0 };
    addEventListener("pointerdown", () => counter.clicks++, { capture: true });
    // Playwright picks an option without the mouse; a person opens the list and picks.
    addEventListener(
      "change",
      ({ target }) => (counter.clicks += target instanceof HTMLSelectElement ? 2 : 0),
      {
        capture: true,
      },
    );
    return counter;
  });
  await task();
  const { clicks } = await counter.jsonValue();
  report({ name: `Clicks: ${name}`, value: clicks, atMost });
  expect(clicks, `clicks to ${name}`).toBeGreaterThan(0);
  expect(clicks, `clicks to ${name}`).toBeLessThanOrEqual(atMost);
}
