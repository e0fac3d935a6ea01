import { FORMAT } from "../../data/format.ts";
import type { LOG_STATUSES } from "../../data/pages.ts";
import type { AnyDocument } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import type { Focus } from "../../rules/campaign/campaign.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import type { Moment } from "../../rules/day/moment.ts";
import type { Recording } from "../../rules/replay/replay.ts";
import type { EditBlanks } from "../definitions/command.ts";
import { ChangeSet } from "./change-set.ts";
import { storedAt, type Change } from "./change.ts";
import { countToDrop } from "./log-limits.ts";

/*
 * The log holds recent commands, for undo and for recovery. Each is a page of a journal that only GMs can
 * write. A player acting with no GM online keeps theirs in a flag on their own user instead.
 *
 * A page's id is its number, and Foundry refuses a second document with the same id. So if two GM tabs ever
 * both believe that they run commands, only one can write each number, and the other must plan its command again.
 */

export const LOG_ID = "CurvedSwordUndo0";
const USER_LOG = `flags.${SYSTEM_ID}.log`;

export type Status = (typeof LOG_STATUSES)[number];

/** What the log keeps of a command that can be played again. */
export interface Replayable extends Recording {
  command: string;
  args: unknown;
  user: string;
  overruled: boolean;
  focus?: Focus;
}

/** What the log keeps of a GM's preparing, in place of a card. */
export interface Prepared {
  events: GameEvent[];
  blanks?: EditBlanks;
}

export interface LogRecord {
  /** The request's id, which is also its card's. */
  id: string;
  order: number;
  /** The format of the documents that it wrote. Format 1 left this out. */
  format?: number;
  command: string;
  args: unknown;
  /** The user who asked, and the tab that wrote. */
  user: string;
  tab: string;
  faces: number[];
  replayable?: Replayable | undefined;
  prepared?: Prepared | undefined;
  changes: Change[];
  premises: string[];
  basis?: string[] | undefined;
  /** The party and the fight that it was about. */
  focus?: Focus;
  /** Where the game stood before it. */
  moment?: Moment;
}

export interface LogEntry extends LogRecord {
  status: Status;
  /** The document that holds this entry, and the path to it there. */
  holder: AnyDocument;
  path: string;
}

interface Stored {
  status: Status;
  record: string;
}

let parsed = new Map<string, LogRecord>();

/** Oldest first. */
export function readLog(): LogEntry[] {
  const known = parsed;
  parsed = new Map();
  const entry = (holder: AnyDocument, path: string): LogEntry => {
    const { status, record: text } = storedAt(holder, path) as Stored;
    const record = known.get(text) ?? (JSON.parse(text) as LogRecord);
    parsed.set(text, record);
    return { ...record, status, holder, path };
  };
  const pages = game.journal.get(LOG_ID)?.pages.filter(({ type }) => type === "command") ?? [];
  const flagged = game.users.contents.flatMap((user) =>
    Object.keys(storedAt(user, USER_LOG) ?? {}).map((id) => entry(user, `${USER_LOG}.${id}`)),
  );
  return [...pages.map((page) => entry(page, "system")), ...flagged].sort((a, b) => a.order - b.order);
}

export function entryFor(id: string): LogEntry | undefined {
  return readLog().find((entry) => entry.id === id);
}

/** A player can write their own log, so its records are trusted only as far as that player's rights go. */
export function logOwnerOf({ holder }: LogEntry): User.Implementation | undefined {
  return holder.documentName === "User" ? game.users.get(holder.id ?? "") : undefined;
}

export function adding(record: LogRecord, status: Status): Change[] {
  const set = new ChangeSet();
  const system: Stored = { status, record: JSON.stringify({ ...record, format: FORMAT }) };
  const page = {
    _id: String(record.order).padStart(16, "0"),
    name: t(`Command.${record.command}`),
    type: "command",
    system,
  };
  const journal = game.journal.get(LOG_ID);
  if (!game.user.isGM) set.set(game.user, { [`${USER_LOG}.${record.id}`]: system });
  else if (journal) set.create("JournalEntryPage", page, journal);
  else set.create("JournalEntry", { _id: LOG_ID, name: t("Log.title"), pages: [page] });
  return set.changes;
}

export function marking({ holder, path }: LogEntry, status: Status): Change[] {
  const set = new ChangeSet();
  set.set(holder, { [`${path}.status`]: status });
  return set.changes;
}

export function removing(entries: readonly LogEntry[]): Change[] {
  const set = new ChangeSet();
  for (const entry of entries) {
    if (logOwnerOf(entry)) set.set(entry.holder, { [entry.path]: undefined });
    else set.delete(entry.holder);
  }
  return set.changes;
}

/** The oldest entries, which must go to make room for this one. */
export function entriesToDropFor(record: LogRecord): LogEntry[] {
  const older = readLog().filter(
    (entry) => entry.id !== record.id && (game.user.isGM || logOwnerOf(entry) === game.user),
  );
  const sized = older.map(({ command, status, holder, path }) => ({
    command,
    status,
    size: (storedAt(holder, path) as Stored).record.length,
  }));
  const newest = { command: record.command, status: "done", size: JSON.stringify(record).length };
  return older.slice(0, countToDrop([...sized, newest]));
}
