import { refuse, type Play } from "../play.ts";
import { entryNumbered, leafNumberOf, record } from "./chronicle.ts";

export const MAX_NOTE_LENGTH = 5000;

/** `author` is the writer's name, and `user` whatever tells who may change the note later. */
export function addNote(play: Play, note: { text: string; author: string; user: string }): void {
  record(play, "note", note);
}

export function editNote({ campaign }: Play, { number, text }: { number: number; text: string }): void {
  const entry = entryNumbered(campaign.chronicle, number);
  if (entry?.kind !== "note") refuse({ reason: "entryGone" });
  entry.values.text = text;
}

export function removeEntry(play: Play, { number }: { number: number }): void {
  const leaf = play.campaign.chronicle.leaves[leafNumberOf(number)];
  if (!leaf?.[number]) refuse({ reason: "entryGone" });
  play.emit({ type: "entryRemoved", day: leaf[number].day });
  delete leaf[number];
}
