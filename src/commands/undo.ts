import * as v from "valibot";
import { worldDocument } from "../platform/documents.ts";
import { plainContent } from "../platform/plain-content.ts";
import { t } from "../platform/words.ts";
import { momentOf, partsMoved, USUAL_PARTS } from "../rules/day/moment.ts";
import { isVerdict } from "../rules/replay/verdicts.ts";
import { cardById, isCard } from "./card-record.ts";
import { DocumentId } from "./definitions/args.ts";
import { ChangeSet } from "./engine/change-set.ts";
import { isWritten, overlap, pathsTouchedBy, reversed, shows, uuidOf, type Change } from "./engine/change.ts";
import { entryFor, marking, readLog, type LogEntry } from "./engine/log.ts";
import { isAuthorized } from "./engine/recover.ts";
import { failure, type Command, type Failure } from "./engine/request.ts";
import { whoWouldFightTwice } from "./fight/fighting-twice.ts";
import { toldOn } from "./known.ts";
import { readCampaign } from "./stores/campaign.ts";
import { isOutdated } from "./upgrade/old-log.ts";

/**
 * Widens a stored path to the whole hex, job or other record that it lies in. Play that has changed any part of
 * one rests on all that was prepared there: a party that has entered a hex has met what was put in it.
 */
function wholeRecordAt(path: string): string {
  return /^[^/]+\/system\.contents\.[^.]+\./.exec(path)?.[0] ?? path;
}

/** Whether it is a GM's preparing, or the Undo of that. */
function isPreparing({ prepared, command, args }: LogEntry): boolean {
  return !!(command === "undo" ? entryFor((args as { id: string }).id)?.prepared : prepared);
}

/** The last action since this one that changed the same things, or depends on them. */
function blockerOf(entry: LogEntry): LogEntry | undefined {
  const touched = entry.changes.flatMap(pathsTouchedBy);
  const records = isPreparing(entry) ? touched.map(wholeRecordAt) : [];
  return readLog().findLast((later) => {
    if (later.order <= entry.order || later.status !== "done" || later.command === "undo") return false;
    return (
      overlap(
        [...touched, ...entry.premises, ...(later.prepared ? [] : records)],
        later.changes.flatMap(pathsTouchedBy),
      ) || overlap(touched, [...later.premises, ...(later.basis ?? [])])
    );
  });
}

/** Whether the result of this change is still there, not edited or deleted by hand. */
function isUnedited(change: Change): boolean {
  if (change.action !== "update")
    return isWritten(change) && (change.parent === null || worldDocument(change.parent) !== null);
  const document = worldDocument(change.uuid);
  return change.edits.every((edit) => edit.loose ?? (document !== null && shows(document, edit)));
}

/** Why a card no longer stands. */
export type Withdrawal = "undone" | "overruled" | "rerolled";

/** Marks a card as undone, and says so in the words that an exported chat log shows. */
export function withdrawing(id: string, why: Withdrawal): Change[] {
  const [set, card] = [new ChangeSet(), game.messages.get(id)];
  if (!card) return [];
  set.set(card, { "system.undone": true });
  // Loose, since Foundry may tidy the markup that it is given.
  set.set(card, { content: plainContent([t(`Record.${why}`)]) + card.content }, { loose: true });
  return set.changes;
}

/** Marks an entry and its card as undone. */
export function markingUndone(entry: LogEntry, why: Withdrawal = "undone"): Change[] {
  return [...marking(entry, "undone"), ...withdrawing(entry.id, why)];
}

/** The changes that undo an entry and mark it so, or the reason why it cannot be undone. */
export function undoing(entry: LogEntry): Change[] | Failure {
  if (entry.status !== "done") return failure({ reason: "undoneAlready" });
  if (isOutdated(entry)) return failure({ reason: "beforeUpgrade" });
  const blocker = blockerOf(entry);
  if (blocker)
    return failure({
      reason: "undoBlocked",
      command: blocker.command,
      user: game.users.get(blocker.user)?.name ?? "",
      ...(game.messages.has(blocker.id) ? {} : { cardless: blocker.id }),
    });
  if (!entry.changes.every(isUnedited)) return failure({ reason: "undoEdited" });
  const undoable = entry.changes.filter(
    (change) => change.action !== "update" || worldDocument(uuidOf(change)),
  );
  return [...reversed(undoable), ...markingUndone(entry)];
}

/** Whether the game has moved on since, or its sender has made another roll. */
function isPast({ id, order, user, focus }: LogEntry): boolean {
  // What goes on in another fight is no part of this action's game.
  const isElsewhere = (later: LogEntry): boolean =>
    !!later.focus?.fight && !!focus?.fight && later.focus.fight !== focus.fight;
  const next = readLog().find((later) => later.order > order && !isElsewhere(later));
  if (
    next &&
    !(
      next.moment && partsMoved(next.moment, momentOf(readCampaign([], next.focus)), USUAL_PARTS).length === 0
    )
  )
    return true;
  const since = game.messages.get(id)?.timestamp ?? Infinity;
  return game.messages.some((message) => {
    if (!isCard(message) || message.author?.id !== user || message.timestamp <= since) return false;
    const { events, undone } = message.system;
    return !undone && events.some(isVerdict);
  });
}

/** Under Narrate first, the dice of a step or a night are rolled where only the GM sees them. */
function wasRolled({ faces, changes }: LogEntry): boolean {
  return faces.length > 0 || changes.flatMap(pathsTouchedBy).some((path) => path.endsWith(".narration."));
}

/** A player may undo only their own mistake. If they could undo a roll, they could roll until they passed. */
function whyMayNotUndo(user: User.Implementation, entry: LogEntry): Failure | undefined {
  if (user.isGM) return undefined;
  if (entry.user !== user.id || wasRolled(entry) || entry.command === "undo")
    return failure({ reason: "notAllowed" });
  return isPast(entry) ? failure({ reason: "undoIsGms" }) : undefined;
}

/** A player knows of another user's action only if its card told them. */
function isKnownTo(user: User.Implementation, { id, user: sender }: LogEntry): boolean {
  if (user.isGM || sender === user.id) return true;
  const card = cardById(id);
  const told = card && toldOn(card, user);
  return !!told && !told.anonymous && told.events.length > 0;
}

const Args = v.object({ id: DocumentId });

export const undo: Command<typeof Args> = {
  args: Args,
  scope: () => "own",
  async plan({ id }, { sender }) {
    const entry = entryFor(id);
    if (!entry || !isAuthorized(entry)) return failure({ reason: "undoTooOld" });
    const refusal = whyMayNotUndo(sender, entry);
    if (refusal) return refusal;
    const blocker = blockerOf(entry);
    if (blocker && !isKnownTo(sender, blocker)) return failure({ reason: "waitForGM" });
    const changes = undoing(entry);
    if (!Array.isArray(changes)) return changes;
    const who = whoWouldFightTwice(changes);
    if (who) return failure({ reason: "inAnotherFight", who });
    return { ok: true, changes, premises: [], faces: [], card: [] };
  },
};
