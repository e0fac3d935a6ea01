import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, since it opens a tab for about half of the processor time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** `CHROMIUM_PATH`, then a browser on `PATH`, then Playwright's own. */
export function findChromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found =
    process.env.CHROMIUM_PATH ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
  if (!found)
    throw new Error("No Chromium was found. Run `npx playwright install chromium`, or set CHROMIUM_PATH.");
  return found;
}
