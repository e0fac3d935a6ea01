import { fitOneBatch } from "../../platform/documents.ts";
import type { Change } from "./change.ts";
import { adding, entryFor, marking, pruning, removing, type LogEntry, type LogRecord } from "./log.ts";
import { takeBack, write } from "./write.ts";

/** Takes back whatever an unfinished command wrote, and forgets it. */
export async function abandon(entry: LogEntry): Promise<boolean> {
  const card: Change = {
    action: "create",
    documentName: "ChatMessage",
    parent: null,
    data: { _id: entry.id },
  };
  return (await takeBack([...entry.changes, card])) && write(removing([entry]));
}

/** The record, the changes and the card stand or fall together. */
function inOneBatch(record: LogRecord, card: Change[]): Promise<boolean> {
  return write([...adding(record, "done"), ...record.changes, ...card, ...pruning()]);
}

/** With no batch, the intent goes first, so that whoever finds it unfinished can take it back. */
async function inThreeSteps(record: LogRecord, card: Change[]): Promise<boolean> {
  await write(adding(record, "pending"));
  const entry = ownEntry(record);
  if (!entry || !(await write(record.changes))) return false;
  const [finished] = await Promise.all([write([...card, ...marking(entry, "done")]), write(pruning())]);
  return finished;
}

function ownEntry(record: LogRecord): LogEntry | undefined {
  const entry = entryFor(record.id);
  return entry?.tab === record.tab ? entry : undefined;
}

/** Writes a command whole, or not at all. */
export async function commit(record: LogRecord, card: Change[]): Promise<boolean> {
  const written = await (fitOneBatch(record.changes) ? inOneBatch : inThreeSteps)(record, card);
  const entry = ownEntry(record);
  if (entry && !written) await abandon(entry);
  return written && entry !== undefined;
}
