import * as v from "valibot";
import { FOE_TRAITS, WEAPON_CHOICES } from "../campaign/foe.ts";
import { GOODS } from "../campaign/map/terrain.ts";
import { ATTITUDES, POSTS } from "../campaign/person.ts";
import { flag, idAmong, wholeNumber } from "../core/arguments.ts";
import { MAX_TYPED } from "../core/typed-number.ts";
import { TREASURE_TIERS } from "../debt/treasure.ts";
import { FiledItem } from "./item-format.ts";
import { FiledArea, FiledHex, FiledSettlement, MAX_REGION_HEXES } from "./land-format.ts";
import {
  amount,
  coord,
  count,
  html,
  key,
  keyOrNone,
  listOf,
  name,
  orNull,
  picture,
  text,
  title,
} from "./values.ts";

export const REGION_KIND = "curved-sword-region";

/** Raise it when an older system would misread a file, or lose part of one. */
export const REGION_VERSION = 1;

const MAX_EACH = 500;

const signed = wholeNumber(-MAX_TYPED, MAX_TYPED);

const Foe = v.object({
  key,
  slug: name,
  name: title,
  img: picture,
  stamina: wholeNumber(1, MAX_TYPED),
  items: listOf(FiledItem),
  /** The place among its items of the weapon in hand. */
  readied: orNull(count),
  bonus: v.optional(v.object({ strike: signed, save: signed }), () => ({ strike: 0, save: 0 })),
  traits: listOf(idAmong(FOE_TRAITS)),
  weaponChoices: listOf(idAmong(WEAPON_CHOICES)),
  ransomBonus: amount,
  bounty: amount,
  treasure: v.optional(wholeNumber(0, TREASURE_TIERS.length), 0),
  notes: html,
});

const Person = v.object({
  key,
  name: title,
  img: picture,
  settlement: keyOrNone,
  at: orNull(coord),
  role: text,
  wants: text,
  attitude: v.optional(idAmong(ATTITUDES), "unsure"),
  secret: text,
  hidden: flag,
  post: orNull(idAmong(POSTS)),
  forHire: flag,
  wage: amount,
  fightsAs: keyOrNone,
  notes: html,
});

const Words = v.union([
  v.string(),
  v.object({
    key: v.pipe(v.string(), v.regex(/^[\w.-]+$/)),
    values: v.exactOptional(
      v.record(v.pipe(v.string(), v.regex(/^[a-z]\w*$/i)), v.union([v.string(), v.number()])),
    ),
  }),
]);

const Whereabouts = v.object({ settlement: keyOrNone, at: orNull(coord), name });

const Goal = v.variant("kind", [
  v.object({ kind: v.literal("deliver"), good: idAmong(GOODS), count: wholeNumber(1, MAX_TYPED) }),
  v.object({ kind: v.literal("bring"), item: title, parcel: v.exactOptional(v.literal(true)) }),
  v.object({ kind: v.literal("escort"), person: keyOrNone, name }),
  v.object({ kind: v.literal("clear") }),
  v.object({ kind: v.literal("capture"), name }),
  v.object({ kind: v.literal("reach") }),
  v.object({ kind: v.literal("steps"), steps: listOf(Words) }),
]);

const Job = v.object({
  title: Words,
  text: v.optional(Words, ""),
  patron: v.object({ person: keyOrNone, name, img: picture, home: orNull(Whereabouts) }),
  anywhere: flag,
  paidThere: v.exactOptional(v.boolean()),
  goal: Goal,
  place: orNull(Whereabouts),
  /** Counted from the day on which it is taken. */
  days: orNull(count),
  /** Counted from the day on which the file is loaded. */
  daysLeft: orNull(count),
  coins: amount,
  gems: amount,
  items: listOf(FiledItem),
  /** The GM has yet to offer it. */
  hidden: flag,
});

const Rumor = v.object({
  text: Words,
  pin: orNull(coord),
  isTrue: v.optional(v.boolean(), true),
  /** Where it really points, if that is not its pin. */
  at: orNull(coord),
  source: orNull(Whereabouts),
  person: keyOrNone,
});

const Table = v.object({
  key,
  name: title,
  description: html,
  formula: name,
  replacement: v.optional(v.boolean(), true),
  results: listOf(
    v.object({
      range: v.pipe(
        v.tuple([signed, signed]),
        v.check(([low, high]) => low <= high),
      ),
      weight: v.optional(wholeNumber(1, MAX_TYPED), 1),
      name: text,
      description: html,
      /** A key in the file, or the address of something in a compendium. */
      document: keyOrNone,
    }),
    MAX_EACH,
  ),
});

/** A journal page of text, or with `img` of one picture. */
const Page = v.object({ key, name: title, html, img: picture });

/** A region as nobody has played it: no ids, days or parties, and hexes that count only against each other. */
export const RegionFile = v.object({
  kind: v.literal(REGION_KIND),
  version: v.literal(REGION_VERSION),
  name: title,
  /** For the players, when it begins a game. */
  about: text,
  /** The hex that is put at 0, 0 in an empty atlas, where a journey begins. */
  start: orNull(coord),
  hexes: listOf(FiledHex, MAX_REGION_HEXES),
  areas: listOf(FiledArea, MAX_REGION_HEXES),
  settlements: listOf(FiledSettlement, MAX_EACH),
  people: listOf(Person, MAX_EACH),
  foes: listOf(Foe, MAX_EACH),
  jobs: listOf(Job, MAX_EACH),
  rumors: listOf(Rumor, MAX_EACH),
  tables: listOf(Table, MAX_EACH),
  /** Those that a table gives. */
  items: listOf(v.object({ key, item: FiledItem }), MAX_EACH),
  pages: listOf(Page, MAX_EACH),
});

export type RegionFile = v.InferOutput<typeof RegionFile>;

export type Filed<Part extends keyof RegionFile> = RegionFile[Part] extends (infer One)[] ? One : never;

export type FiledPlace = v.InferOutput<typeof Whereabouts>;
