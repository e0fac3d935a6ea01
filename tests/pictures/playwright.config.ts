import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  projects: [{ use: { odds: true } }],
  testDir: ".",
  outputDir: "../../test-results",
});
