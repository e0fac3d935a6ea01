import { abandon } from "./commit.ts";
import { entryFor, keeperOf, readLog, type LogEntry } from "./log.ts";
import { mayWrite } from "./rights.ts";
import { isOpen, soon, thisTab } from "./tabs.ts";

export function unfinished(): LogEntry[] {
  return readLog().filter(({ status }) => status === "pending");
}

export function isBelievable(entry: LogEntry): boolean {
  const keeper = keeperOf(entry);
  return !keeper || entry.changes.every((change) => mayWrite(keeper, change));
}

/** Takes back the commands that a closed tab or a failed write left half done. */
export async function recover(): Promise<void> {
  for (const entry of unfinished()) {
    if (!(game.user.isGM || keeperOf(entry) === game.user) || !isBelievable(entry)) continue;
    const settled = (): boolean => entryFor(entry.id)?.status !== "pending";
    if (entry.tab !== thisTab.id && (await isOpen(entry.tab))) await soon(settled);
    if (!settled()) await abandon(entry);
  }
}
