import { must } from "./party.ts";
import type { Tab } from "./table.ts";

/** Runs a command that must succeed, with these faces for its first dice. */
export async function rolling(
  tab: Tab,
  name: string,
  args: object = {},
  faces: number[] = [],
): Promise<string> {
  await tab.scriptDice(...faces);
  return (await must(tab, name, args)).id;
}

/** The stored atlas: its journey, and its hexes by key. */
export function storedAtlas(tab: Tab) {
  return tab.evaluate(() => {
    const pages = game.journal.get("CurvedSwordAtlas")?.pages.contents ?? [];
    const { journey, ...chunks } = Object.fromEntries(
      pages.map(({ system }) => [system.key, system.contents]),
    );
    return { journey, hexes: Object.assign({}, ...Object.values(chunks)) };
  });
}

/** Two hexes of Lake, with a Thorp. */
export const A_SMALL_START = [1, 1, 1, 1];
