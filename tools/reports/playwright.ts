import type { JSONReport, JSONReportSuite, JSONReportTest } from "@playwright/test/reporter";
import { existsSync, readFileSync } from "node:fs";
import { remove } from "../build/files.ts";
import { run } from "../run.ts";
import type { Outcome } from "./outcome.ts";

const REPORT = "dist/reports/playwright.json";

function testsIn({ specs, suites = [] }: JSONReportSuite): JSONReportTest[] {
  return [...specs.flatMap(({ tests }) => tests), ...suites.flatMap(testsIn)];
}

export function runPlaywright(reporter: "list" | "dot", options = ""): Outcome & { tests: JSONReportTest[] } {
  remove(REPORT);
  const ok = run(`playwright test --reporter=${reporter},json ${options}`, {
    PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT,
  });
  if (!existsSync(REPORT)) return { ok: false, passed: 0, failed: 0, tests: [] };
  const { stats, errors, suites }: JSONReport = JSON.parse(readFileSync(REPORT, "utf8"));
  const failed = stats.unexpected + stats.flaky + errors.length;
  return { ok: ok && failed === 0, passed: stats.expected, failed, tests: suites.flatMap(testsIn) };
}
