import type { Id } from "../rules/actor.ts";
import type { GameEvent } from "../rules/events.ts";
import { stringsIn } from "./strings-in.ts";

/** Whether an event would give away one of the `unseen`. No sentence says who `by` is, so a victim may read it. */
export function isSecret(event: GameEvent, unseen: readonly Id[]): boolean {
  return unseen.length > 0 && stringsIn({ ...event, by: null }).some((mention) => unseen.includes(mention));
}
