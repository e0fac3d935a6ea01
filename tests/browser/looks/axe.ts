import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Breaches of WCAG 2.1 AA, as lines to compare with `[]`. Only they are described, which saves most of a scan's time. */
export async function breachesIn(shown: Locator, except: string[] = []): Promise<string[]> {
  const page = shown.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  return shown.evaluateAll(async (include, skipped) => {
    const { violations } = await axe.run(
      { include },
      {
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
        rules: Object.fromEntries(skipped.map((rule) => [rule, { enabled: false }])),
        resultTypes: ["violations"],
        selectors: false,
        preload: false,
      },
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, except);
}
