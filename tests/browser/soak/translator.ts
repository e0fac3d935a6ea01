// Runs in a tab whose language has no Latin letters, and looks for English.
import { sortBy } from "es-toolkit";
import { PRESENTERS } from "../../../src/apps/cards/table.ts";
import adventure from "../../../src/apps/regions/the-cold-kiln.json" with { type: "json" };
import { COMMANDS } from "../../../src/commands/table.ts";
import { stringsIn } from "../../../src/rules/core/records.ts";
import { inspect } from "./inspector.ts";
import { wordsOf } from "./wording.ts";

/** Foundry draws a window's frame and its editor, and has its own words for them. */
const OURS = ".curved-sword .window-title, .curved-sword > .window-content, .curved-sword:not(.application)";

export function straysOnScreen(stray: string): string[] {
  const strays = [...document.querySelectorAll(OURS)].flatMap((shown) => {
    const copy = shown.cloneNode(true) as Element;
    for (const foreign of copy.querySelectorAll("prose-mirror, style")) foreign.remove();
    for (const keyed of copy.querySelectorAll<HTMLElement>("[data-tooltip]"))
      keyed.dataset.tooltip = game.i18n.localize(keyed.dataset.tooltip);
    return wordsOf(copy).match(new RegExp(stray, "g")) ?? [];
  });
  return [...new Set(strays)];
}

/** What the bot writes as a user. */
const TYPED = /Is the road safe|Who built this|Recruit|\bDice\b/g;

/** The adventure is a region file, so its words are a GM's and are not translated. Longest first. */
const WRITTEN = sortBy(stringsIn(adventure), [({ length }) => -length]).filter((words) =>
  /^[A-Z]/.test(words),
);

const unwritten = (text: string): string =>
  WRITTEN.reduce((left, words) => left.replaceAll(words, ""), text).replaceAll(TYPED, "");

export async function straysInPlay(seeds: number[], days: number, stray: string): Promise<string[]> {
  const flawIn = (text: string) => unwritten(text).match(new RegExp(stray, "g"))?.join(", ");
  return (await inspect(seeds, days, flawIn)).faults;
}

export const presented = Object.keys(PRESENTERS);

export const commands = Object.keys(COMMANDS);
