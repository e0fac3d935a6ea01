import * as v from "valibot";
import { worldDocument } from "../platform/documents.ts";
import { ChangeSet } from "./engine/change-set.ts";
import { footprintOf, hasLanded, overlap, reversed, shows, uuidOf, type Change } from "./engine/change.ts";
import type { Command } from "./engine/command.ts";
import { entryFor, marking, readLog, type LogEntry } from "./engine/log.ts";
import { isBelievable } from "./engine/recover.ts";
import { DocumentId, failure, type Failure } from "./engine/request.ts";

/** The last action since this one that changed the same things, or counted on them. */
function blockerOf(entry: LogEntry): LogEntry | undefined {
  const touched = entry.changes.flatMap(footprintOf);
  return readLog().findLast((later) => {
    if (later.order <= entry.order || later.status !== "done" || later.command === "undo") return false;
    return (
      overlap([...touched, ...entry.premises], later.changes.flatMap(footprintOf)) ||
      overlap(touched, later.premises)
    );
  });
}

/** Whether nobody has edited or deleted by hand what this change left. */
function isAsLeft(change: Change): boolean {
  if (change.action !== "update")
    return hasLanded(change) && (change.parent === null || worldDocument(change.parent) !== null);
  const document = worldDocument(change.uuid);
  return change.edits.every((edit) => edit.loose ?? (document !== null && shows(document, edit)));
}

/** Marks an entry and its card as undone. */
export function retiring(entry: LogEntry): Change[] {
  const set = new ChangeSet();
  const card = game.messages.get(entry.id);
  if (card) set.set(card, { "system.undone": true });
  return [...marking(entry, "undone"), ...set.changes];
}

/** The changes that undo an entry and mark it so, or the reason why it must stand. */
export function undoing(entry: LogEntry): Change[] | Failure {
  if (entry.status !== "done") return failure({ reason: "undoneAlready" });
  const blocker = blockerOf(entry);
  if (blocker)
    return failure({
      reason: "undoBlocked",
      command: blocker.command,
      user: game.users.get(blocker.user)?.name ?? "",
      ...(game.messages.has(blocker.id) ? {} : { cardless: blocker.id }),
    });
  if (!entry.changes.every(isAsLeft)) return failure({ reason: "undoEdited" });
  const standing = entry.changes.filter(
    (change) => change.action !== "update" || worldDocument(uuidOf(change)),
  );
  return [...reversed(standing), ...retiring(entry)];
}

const Args = v.object({ id: DocumentId });

export const undo: Command<typeof Args> = {
  args: Args,
  scope: () => "own",
  async plan({ id }, { sender }) {
    const entry = entryFor(id);
    if (!entry || !isBelievable(entry)) return failure({ reason: "undoTooOld" });
    // A player who could undo a roll could roll until it suited them.
    const theirs = entry.user === sender.id && entry.faces.length === 0 && entry.command !== "undo";
    if (!sender.isGM && !theirs) return failure({ reason: "notAllowed" });
    const changes = undoing(entry);
    return Array.isArray(changes)
      ? { ok: true, changes, premises: [], events: [], faces: [], card: [] }
      : changes;
  },
};
