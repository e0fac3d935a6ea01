import { keyOf } from "../campaign/map/geometry.ts";
import type { Id } from "../core/actor.ts";
import { refuse } from "../core/play.ts";
import type { RegionFile } from "./format.ts";

const KEYED = ["settlements", "people", "foes", "tables", "items", "pages"] as const;

type Keyed = (typeof KEYED)[number];

export function isInCompendium(address: string): boolean {
  return /^Compendium(\.[\w-]+){2}(\.[A-Za-z]+\.[A-Za-z0-9]{16})+$/.test(address);
}

function requireDistinct(where: string, keys: readonly string[]): void {
  const seen = new Set<string>();
  const found = keys.find((key) => seen.has(key) || !seen.add(key));
  if (found !== undefined) refuse({ reason: "regionBadKey", where, found });
}

/** Each key names one thing, and whatever is named is in the file and of the right kind. */
export function requireSoundKeys(file: RegionFile): void {
  const parts = KEYED.flatMap((part) => file[part].map(({ key }) => [key, part] as const));
  const partOf = new Map(parts);
  const { hexes, areas, people, jobs, rumors, tables } = file;
  const towns = hexes.flatMap(({ settlement }) => settlement || []);
  const places = hexes.flatMap(({ place }) => place ?? []);
  const results = tables.flatMap((table) => table.results.map(({ document }) => document));
  const areaTables = areas.flatMap(({ encounters, features }) => [encounters, features]);
  const isOwn = (key: string): boolean => !isInCompendium(key);

  const distinct = {
    key: parts.map(([key]) => key),
    hexes: [...hexes.map(keyOf), ...towns],
    areas: areas.flatMap((area) => area.hexes.map(keyOf)),
  };
  for (const [where, keys] of Object.entries(distinct)) requireDistinct(where, keys);

  const references: [where: string, to: Keyed | "anything", keys: (string | undefined)[]][] = [
    ["hexes", "settlements", towns],
    ["hexes", "foes", places.flatMap(({ foes }) => foes.map(({ foe }) => foe))],
    ["hexes", "pages", places.flatMap(({ pages }) => pages)],
    ["areas", "tables", areaTables.filter(isOwn)],
    ["people", "settlements", people.map(({ settlement }) => settlement)],
    ["people", "foes", people.map(({ fightsAs }) => fightsAs)],
    [
      "jobs",
      "settlements",
      jobs.flatMap(({ patron, place }) => [patron.home?.settlement, place?.settlement]),
    ],
    [
      "jobs",
      "people",
      jobs.flatMap(({ patron, goal }) => [patron.person, "person" in goal ? goal.person : ""]),
    ],
    ["rumors", "settlements", rumors.map(({ source }) => source?.settlement)],
    ["rumors", "people", rumors.map(({ person }) => person)],
    ["tables", "anything", results.filter(isOwn)],
  ];
  for (const [where, to, keys] of references) {
    const found = keys.find((key) => key && (to === "anything" ? !partOf.has(key) : partOf.get(key) !== to));
    if (found) refuse({ reason: "regionBadKey", where, found });
  }
}

/** The new ids and addresses of the things in a file. They follow from `batch`, so that rule and store agree. */
export interface NewIds {
  /** The journal that holds all its pages. */
  journal: Id;
  /** "" for no key. */
  idOf(key: string): Id;
  /** Anything that is not a key is left as it is. */
  uuidOf(key: string): string;
  /** Rich text, with its links to things in the file pointing to the new ones. */
  relinked(html: string): string;
}

const numbered = (batch: Id, place: number): Id =>
  `${place.toString(36).padStart(3, "0")}R${batch.slice(-12)}`;

export function journalOfBatch(batch: Id): Id {
  return numbered(batch, 0);
}

export function newIdsFor(file: RegionFile, batch: Id): NewIds {
  const journal = journalOfBatch(batch);
  const types = {
    ...{ settlements: "Actor", people: "Actor", foes: "Actor", tables: "RollTable", items: "Item" },
    pages: `JournalEntry.${journal}.JournalEntryPage`,
  };
  const all = KEYED.flatMap((part) => file[part].map(({ key }) => ({ key, type: types[part] })));
  const made = new Map(all.map(({ key, type }, place) => [key, { id: numbered(batch, place + 1), type }]));
  const uuidOf = (key: string): string => {
    const found = made.get(key);
    return found ? `${found.type}.${found.id}` : key;
  };
  return {
    journal,
    idOf: (key) => made.get(key)?.id ?? "",
    uuidOf,
    relinked: (html) => html.replaceAll(/@UUID\[([^[\]#]+)/g, (_link, key: string) => `@UUID[${uuidOf(key)}`),
  };
}
