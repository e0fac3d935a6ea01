import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  // Alone on the machine, or the timings would measure each other.
  workers: 1,
  timeout: 30 * 60_000,
  outputDir: "../../test-results",
  projects: [
    { name: "clicks", testDir: "../browser", grep: /@budget/ },
    { name: "measurements", testDir: "." },
  ],
});
