import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";
import { findChromium } from "../browser/support/chromium.ts";

export default defineConfig({
  ...tests,
  // Alone on the machine, or the timings would measure each other.
  workers: 1,
  timeout: 30 * 60_000,
  // The tests' flags save processor time, but users have none of them.
  use: { ...tests.use, launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] } },
  outputDir: "../../test-results",
  projects: [
    { name: "clicks", testDir: "../browser", grep: /@budget/ },
    { name: "measurements", testDir: ".", use: { odds: true } },
  ],
});
