import { groupBy } from "es-toolkit";
import { snapshot, type Play } from "../core/play.ts";
import type { StoryMoment } from "./ambition.ts";
import { partyIn, type Campaign } from "./campaign.ts";
import type { Words } from "./job.ts";
import { journeyIn } from "./journey.ts";
import { keyOf, type Coord } from "./map/geometry.ts";

const ENTRIES_PER_LEAF = 100;

export const CHAPTER_DAYS = 30;

/** From 1. */
export function chapterOf(day: number): number {
  return Math.ceil(day / CHAPTER_DAYS);
}

export interface Entry {
  day: number;
  /** Null with no map. */
  at: Coord | null;
  /** Names a sentence under `CS.Chronicle.Entry` in the language files. */
  kind: string;
  /** For the sentence's placeholders. Names are kept as text, so the story outlives its actors. */
  values: Record<string, string | number>;
  /** The title of a job, or what a rumor or news says. */
  words?: Words;
  /** The name of the party that it is about, if there were several. */
  party?: string;
  /** If it was written late, the entry that it belongs before. */
  before?: number;
}

/** Entries by their number. Each leaf is a document of its own, so a long story costs no more to add to. */
export type Leaf = Record<number, Entry>;

export interface Chronicle {
  leaves: Record<number, Leaf>;
}

export function emptyChronicle(): Chronicle {
  return { leaves: {} };
}

export function leafNumberOf(entry: number): number {
  return Math.floor(entry / ENTRIES_PER_LEAF);
}

/** Worked out, not stored: a counter would tie every entry's undo to all those after it. */
export function nextNumber({ leaves }: Chronicle): number {
  const last = Number(Object.keys(leaves).at(-1) ?? 0);
  return Math.max(
    last * ENTRIES_PER_LEAF,
    Number(Object.keys(snapshot(leaves[last]) ?? {}).at(-1) ?? -1) + 1,
  );
}

export function storyMoment(campaign: Campaign): StoryMoment {
  return { day: campaign.day, entry: nextNumber(campaign.chronicle) };
}

/** With one party there is no need to say which. */
export function partyNamed(campaign: Campaign, party = partyIn(campaign)): { party?: string } {
  return party?.name && Object.keys(campaign.parties).length > 1 ? { party: party.name } : {};
}

export function writeEntry(chronicle: Chronicle, entry: Entry): void {
  const number = nextNumber(chronicle);
  (chronicle.leaves[leafNumberOf(number)] ??= {})[number] = entry;
}

export function record({ campaign }: Play, kind: string, values: Entry["values"] = {}, words?: Words): void {
  const { at } = journeyIn(campaign);
  const about = { ...partyNamed(campaign), ...(words === undefined ? {} : { words }) };
  writeEntry(campaign.chronicle, { day: campaign.day, at: at && { ...at }, kind, values, ...about });
}

/** For what was only learned, and left no other mark. Everyone reads the chronicle, so a secret roll stays out. */
export function recordLearning(play: Play, kind: string, values: Entry["values"]): void {
  if (!play.readers?.length) record(play, kind, values);
}

export type NumberedEntry = Entry & { number: number };

/** The whole story, oldest first. */
export function entriesOf({ leaves }: Chronicle): NumberedEntry[] {
  return Object.values(leaves).flatMap((leaf) =>
    Object.entries(leaf).map(([number, entry]) => ({ ...entry, number: Number(number) })),
  );
}

/** The atlas asks at each redraw. A leaf stays the same object until it is written, so each is sorted by hex once. */
const leavesByHex = new WeakMap<Leaf, Record<string, Entry[]>>();

export function entriesAt({ leaves }: Chronicle, hex: Coord): Entry[] {
  return Object.values(snapshot(leaves)).flatMap((leaf) => {
    const byHex =
      leavesByHex.get(leaf) ?? groupBy(Object.values(leaf), ({ at }): string => (at ? keyOf(at) : ""));
    leavesByHex.set(leaf, byHex);
    return byHex[keyOf(hex)] ?? [];
  });
}

export function entryNumbered({ leaves }: Chronicle, number: number): Entry | undefined {
  return leaves[leafNumberOf(number)]?.[number];
}

/** A note or an epilogue: its `text` is the words of its `user`, who may change them. */
export function isWritten({ kind }: Entry): boolean {
  return kind === "note" || kind === "fate.retired";
}

/** Tells an entry from another that had its number. It stays the same when someone's own words change. */
export function stampOf(entry: Entry): string {
  const { day, kind, values } = entry;
  const facts = Object.entries(values).filter(([name]) => !isWritten(entry) || name !== "text");
  return JSON.stringify([day, kind, ...facts.map((fact) => fact.join(" ")).toSorted()]);
}

/** Ten quiet hexes of one forest are told once. */
export function isMoreOfTheSame(entry: Entry, last: Entry | undefined): boolean {
  if (entry.kind !== "crossed" || last?.kind !== "crossed") return false;
  return (
    entry.values.terrain === last.values.terrain &&
    entry.party === last.party &&
    chapterOf(entry.day) === chapterOf(last.day)
  );
}
