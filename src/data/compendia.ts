/** The document type of each compendium that the system ships. */
export const PACKS = {
  rules: "JournalEntry",
  tables: "RollTable",
  vocations: "Item",
  equipment: "Item",
  foes: "Actor",
  wanderers: "Actor",
  scenes: "Scene",
} as const;

export type PackName = keyof typeof PACKS;

/** The pages of the rules journal, in reading order. */
export const TOPICS = [
  "basics",
  "characters",
  "skills",
  "debt",
  "pursuit",
  "combat",
  "arms",
  "mounts",
  "aftermath",
  "foes",
  "travel",
  "map",
  "encounters",
  "settlements",
  "trade",
  "runes",
  "oracle",
] as const;

export type Topic = (typeof TOPICS)[number];

const ID_LENGTH = 16;

/** A shipped document's id, which worlds link to and so never changes: `curved-sword` is `curvedSword00000`. */
export function stableId(slug: string): string {
  return slug
    .replaceAll(/-(.)/g, (_, initial: string) => initial.toUpperCase())
    .padEnd(ID_LENGTH, "0")
    .slice(0, ID_LENGTH);
}

export function packUuid(pack: PackName, slug: string): string {
  return `Compendium.curved-sword.${pack}.${PACKS[pack]}.${stableId(slug)}`;
}

export function topicUuid(topic: Topic): string {
  return `${packUuid("rules", "how-to-play")}.JournalEntryPage.${stableId(topic)}`;
}

/** Padded, or rulings 1 and 10 would share an id. */
export function rulingSlug(ruling: number): string {
  return `ruling-${String(ruling).padStart(3, "0")}`;
}

export function rulingUuid(ruling: number): string {
  return `${packUuid("rules", "rulings")}.JournalEntryPage.${stableId(rulingSlug(ruling))}`;
}
