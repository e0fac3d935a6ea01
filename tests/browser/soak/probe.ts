import { memoize } from "es-toolkit";
import { bundle } from "../../../tools/soak/bundle.ts";
import type { Tab } from "../support/table.ts";

export const bundled = memoize((name: string) => bundle(`tests/browser/soak/${name}.ts`, "iife"));

/** Loads a module of this folder into a tab, beside the built system, as a global of the same name. */
export async function inject(
  tab: Tab,
  name: "inspector" | "player" | "translator" | "traveler",
): Promise<void> {
  await tab.addScriptTag({ content: await bundled(name) });
}
