import { SwordActor } from "../../documents/actor.ts";
import { worldDocument, type AnyDocument } from "../../platform/documents.ts";
import { uuidOf, type Change } from "./change.ts";

function owningActor(document: AnyDocument | null): Actor.Implementation | null {
  if (!document) return null;
  return document instanceof SwordActor ? document : owningActor(document.parent);
}

/** Whether a user could make this change unaided: to an actor of their own, their own card or their own log. */
export function mayWrite(user: User.Implementation, change: Change): boolean {
  if (user.isGM) return true;
  if (change.action === "update" && change.uuid === user.uuid) {
    return change.edits.every(({ path }) => path.startsWith("flags."));
  }
  const target = worldDocument(change.action === "update" ? uuidOf(change) : (change.parent ?? ""));
  if (target instanceof ChatMessage) return target.author === user;
  return owningActor(target)?.testUserPermission(user, "OWNER") ?? false;
}
