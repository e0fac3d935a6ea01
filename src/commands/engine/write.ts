import { isEqual } from "es-toolkit";
import { SwordActor } from "../../documents/actor.ts";
import {
  deletion,
  sendOperations,
  worldDocument,
  type AnyDocument,
  type Operation,
} from "../../platform/documents.ts";
import { isWritten, reversed, shows, storedAt, uuidOf, type Change } from "./change.ts";

/** Set in the options of every write that a command makes, so that our hooks can tell them from a user's. */
const BY_COMMAND = "curvedSwordCommand";

export function isByCommand(options: object): boolean {
  return BY_COMMAND in options;
}

function operationFor(change: Change): Operation | null {
  const document = worldDocument(uuidOf(change));
  if (change.action === "create") {
    const parent = change.parent === null ? null : worldDocument(change.parent);
    if (change.parent !== null && !parent) return null;
    return {
      action: "create",
      documentName: change.documentName,
      parent,
      data: [structuredClone(change.data)],
      keepId: true,
    };
  }
  if (!document?.id) return null;
  const { documentName, parent, id } = document;
  if (change.action !== "update") return { action: "delete", documentName, parent, ids: [id] };
  const entries = change.edits.map(({ path, after }) =>
    after === undefined ? deletion(path) : [path, structuredClone(after)],
  );
  return { action: "update", documentName, parent, updates: [{ ...Object.fromEntries(entries), _id: id }] };
}

/** One operation for each action on each collection. */
function merged(operations: Operation[]): Operation[] {
  const byCollection = new Map<string, Operation>();
  for (const next of operations) {
    const key = [next.action, next.documentName, next.parent?.uuid].join();
    const first = byCollection.get(key);
    if (!first) byCollection.set(key, next);
    else if ("data" in first && "data" in next) first.data.push(...next.data);
    else if ("updates" in first && "updates" in next) first.updates.push(...next.updates);
    else if ("ids" in first && "ids" in next) first.ids.push(...next.ids);
  }
  return [...byCollection.values()];
}

/** Writes changes in one round trip, and tells whether all of them were written. */
export async function write(changes: readonly Change[]): Promise<boolean> {
  const operations = merged(changes.flatMap((change) => operationFor(change) ?? []));
  const errors = await sendOperations(operations, { [BY_COMMAND]: true });
  for (const error of errors) console.warn("Curved Sword | A write failed.", error);
  return changes.every(isWritten);
}

/** Reverses whichever of these changes were written. */
export function rollBack(changes: readonly Change[]): Promise<boolean> {
  const written = changes.flatMap((change): Change[] => {
    if (change.action !== "update") return isWritten(change) ? [change] : [];
    const document = worldDocument(change.uuid);
    // An update is written whole. If none of it is there, any difference comes from someone else.
    if (!document || !change.edits.some((edit) => shows(document, edit))) return [];
    const edits = change.edits.filter(({ path, before }) => !isEqual(storedAt(document, path), before));
    return edits.length > 0 ? [{ ...change, edits }] : [];
  });
  return write(reversed(written));
}

function owningActor(document: AnyDocument | null): Actor.Implementation | null {
  if (!document) return null;
  return document instanceof SwordActor ? document : owningActor(document.parent);
}

/** Whether a user could make this change without a GM: to an actor of their own, their own card or their own log. */
export function mayWrite(user: User.Implementation, change: Change): boolean {
  if (user.isGM) return true;
  if (change.action === "update" && change.uuid === user.uuid) {
    return change.edits.every(({ path }) => path.startsWith("flags."));
  }
  const target = worldDocument(change.action === "update" ? uuidOf(change) : (change.parent ?? ""));
  if (target instanceof ChatMessage) return target.author === user;
  return owningActor(target)?.testUserPermission(user, "OWNER") ?? false;
}
