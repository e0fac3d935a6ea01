import type { Play } from "../play.ts";
import type { Coord } from "./geometry.ts";

export const ENTRIES_PER_LEAF = 100;

export interface Entry {
  day: number;
  /** Null with no map. */
  at: Coord | null;
  /** Names a sentence under `CS.Chronicle.Entry` in the language files. */
  kind: string;
  /** For the sentence's placeholders. Names are kept as text, so the story outlives its actors. */
  values: Record<string, string | number>;
}

/** Entries by their number. Each leaf is a document of its own, so a long story costs no more to add to. */
export type Leaf = Record<number, Entry>;

export interface Chronicle {
  /** How many entries have ever been written. */
  length: number;
  leaves: Record<number, Leaf>;
}

export function emptyChronicle(): Chronicle {
  return { length: 0, leaves: {} };
}

export function leafNumberOf(entry: number): number {
  return Math.floor(entry / ENTRIES_PER_LEAF);
}

export function record({ campaign }: Play, kind: string, values: Entry["values"] = {}): void {
  const { chronicle, party, atlas } = campaign;
  const number = chronicle.length++;
  const at = atlas.at && { ...atlas.at };
  (chronicle.leaves[leafNumberOf(number)] ??= {})[number] = { day: party?.day ?? 1, at, kind, values };
}

/** The whole story, oldest first. */
export function entriesOf({ leaves }: Chronicle): (Entry & { number: number })[] {
  return Object.values(leaves).flatMap((leaf) =>
    Object.entries(leaf).map(([number, entry]) => ({ ...entry, number: Number(number) })),
  );
}
