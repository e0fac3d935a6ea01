import { difference } from "es-toolkit";
import { LOG_ID } from "../../commands/engine/log.ts";
import { unfinished } from "../../commands/engine/recover.ts";
import { isWorldOlder } from "../../documents/older-format.ts";
import type { AnyDocument } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Combat",
  "Combatant",
  "Token",
  "JournalEntry",
  "JournalEntryPage",
  "RollTable",
  "TableResult",
  "User",
] as const;

/** A tab that dies leaves its command unfinished, and there may be no other to take it back. */
const LONGEST_WAIT_MS = 2000;

const watchers = new Set<() => void>();

/** The ids of the log's unfinished commands. On v13 a command's writes land one by one. */
let pending: string[] = [];

/** Those of them that have not taken too long, each with whoever waits for it. */
const underWay = new Map<string, (() => void)[]>();

/** Calls back, once for a command or a burst of writes, when the campaign may have changed. Gives the way to stop. */
export function watchCampaign(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export const isCommandUnderWay = (): boolean => underWay.size > 0;

export async function commandsFinished(): Promise<void> {
  await Promise.all(
    [...underWay.values()].map((waiting) => new Promise<void>((resume) => waiting.push(resume))),
  );
}

/** Calls every watcher soon, as when this tab turns to another party or fight. */
export const tellWatchers = foundry.utils.debounce(() => {
  // Halfway through a command or an upgrade the campaign reads wrong. Its end brings us here again.
  if (!isCommandUnderWay() && !isWorldOlder()) [...watchers].forEach((watcher) => watcher());
}, 10);

function stopWaiting(id: string): void {
  for (const resume of underWay.get(id) ?? []) resume();
  underWay.delete(id);
  tellWatchers();
}

function followLog(): void {
  const before = pending;
  pending = unfinished().map(({ id }) => id);
  for (const id of difference(before, pending)) stopWaiting(id);
  for (const id of difference(pending, before)) {
    underWay.set(id, []);
    setTimeout(() => underWay.has(id) && stopWaiting(id), LONGEST_WAIT_MS);
  }
}

export function registerCampaignWatch(): void {
  const changed = (document: AnyDocument): void => {
    const isLog = (document.parent ?? document).id === LOG_ID;
    if (!isLog) tellWatchers();
    // With no GM, a player keeps their own log.
    if (isLog || document.documentName === "User") followLog();
  };
  // A prepared fight shows only with its scene.
  Hooks.on("updateScene", () => tellWatchers());
  // A place says so when its scene is gone.
  Hooks.on("deleteScene", () => tellWatchers());
  // The world's clock follows the day, and no window shows it.
  for (const action of ["create", "update"] as const) {
    Hooks.on(`${action}Setting`, ({ key }: Setting) => {
      if (key.startsWith(`${SYSTEM_ID}.`) && key !== `${SYSTEM_ID}.clock`) tellWatchers();
    });
  }
  for (const name of WATCHED) {
    for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, changed);
  }
}
