import * as v from "valibot";
import { MAX_COMBATANTS } from "../campaign/fight.ts";
import { SPECIES, WEIRDS } from "../campaign/map/features.ts";
import { SIGHTS } from "../campaign/map/hex.ts";
import { MAX_HOARD_ITEMS, MAX_PLACE_FOES, PLACE_ICONS } from "../campaign/map/place.ts";
import { GOODS, TERRAINS } from "../campaign/map/terrain.ts";
import { LAIR_HOLDERS } from "../campaign/settlement.ts";
import { SETTLEMENT_SIZES } from "../campaign/sizes.ts";
import { flag, idAmong, wholeNumber } from "../core/arguments.ts";
import { keysOf, recordOf } from "../core/records.ts";
import { OCCUPATIONS } from "../trade/occupations.ts";
import { RANKS } from "../trade/representative.ts";
import { FiledItem } from "./item-format.ts";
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

export const MAX_REGION_HEXES = 2500;

const good = idAmong(GOODS);
const size = idAmong(SETTLEMENT_SIZES);
const terrain = idAmong(TERRAINS);
const occupation = idAmong(OCCUPATIONS);
const holder = idAmong(LAIR_HOLDERS);

/** A settlement here is one that nobody has written out. It is founded when a party enters. */
const Feature = v.variant("kind", [
  v.object({ kind: v.literal("weird"), weird: idAmong(WEIRDS), rune: v.exactOptional(title) }),
  v.object({ kind: v.literal("resource"), good, left: count }),
  v.object({
    kind: v.literal("wildlife"),
    wildlife: idAmong(keysOf(SPECIES)),
    species: idAmong(Object.values(SPECIES).flat()),
    state: v.optional(idAmong(["wild", "peace", "gone"]), "wild"),
  }),
  v.object({ kind: v.literal("settlement"), size, occupations: listOf(occupation) }),
  v.object({
    kind: v.literal("lair"),
    dweller: orNull(holder),
    state: v.optional(idAmong(["held", "empty", "cleared"]), "held"),
    occupants: wholeNumber(0, MAX_COMBATANTS),
  }),
]);

const Place = v.object({
  icon: orNull(idAmong(PLACE_ICONS)),
  foes: listOf(
    v.object({ foe: key, count: v.optional(wholeNumber(1, MAX_PLACE_FOES), 1), boss: flag, name }),
  ),
  coins: amount,
  gems: amount,
  items: listOf(FiledItem, MAX_HOARD_ITEMS),
  pages: listOf(key),
});

export const FiledHex = v.object({
  ...coord.entries,
  terrain,
  /** The key of a settlement in the file. */
  settlement: keyOrNone,
  features: listOf(Feature),
  filled: v.optional(v.boolean(), true),
  mist: flag,
  weather: flag,
  sight: v.optional(idAmong(SIGHTS), "hidden"),
  name,
  description: text,
  notes: text,
  place: orNull(Place),
});

const Stall = v.object({
  rolls: v.pipe(v.array(wholeNumber(11, 66)), v.length(2)),
  buy: orNull(count),
  sell: orNull(count),
});

export const FiledSettlement = v.object({
  key,
  name: title,
  img: picture,
  size,
  occupations: listOf(occupation),
  /** These two count only for one that no hex holds. */
  terrain: v.optional(terrain, "meadow"),
  lair: orNull(holder),
  representative: orNull(
    v.object({ name, rank: idAmong(RANKS), good: orNull(good), occupation: orNull(occupation) }),
  ),
  market: v.object(recordOf(GOODS, () => Stall)),
  /** Its market's dice are rolled again when a party first arrives. */
  unrolled: flag,
  rune: name,
  notes: html,
});

/** Hexes with a name, or with tables of their own. */
export const FiledArea = v.object({
  name,
  hexes: listOf(coord, MAX_REGION_HEXES),
  encounters: keyOrNone,
  features: keyOrNone,
});
