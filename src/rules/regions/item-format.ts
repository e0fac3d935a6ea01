import * as v from "valibot";
import { FIELDS } from "../campaign/fields.ts";
import { GOODS } from "../campaign/map/terrain.ts";
import { flag, idAmong, wholeNumber } from "../core/arguments.ts";
import { ARMOR_WEIGHTS } from "../items/armor.ts";
import { VENOMS, type ItemSpec } from "../items/item.ts";
import { RUNE_AREAS, RUNE_EFFECTS } from "../items/runes.ts";
import { STOCK } from "../items/stock.ts";
import { MAX_TIER } from "../items/vocations.ts";
import { WEAPON_KINDS } from "../items/weapons.ts";
import { amount, listOf, name, orNull, picture } from "./values.ts";

const total = wholeNumber(1, 12);
const bonus = v.optional(wholeNumber(-6, 6), 0);
const fields = listOf(idAmong(FIELDS));
const weight = idAmong(ARMOR_WEIGHTS);
const venom = v.optional(idAmong(VENOMS), "none");

const ofType = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({
    type: v.literal(type),
    slug: name,
    name,
    img: picture,
    description: v.exactOptional(v.string()),
    ...entries,
  });

const Described = v.variant("type", [
  ofType("gear", { venom }),
  ofType("weapon", {
    kind: idAmong(WEAPON_KINDS),
    price: amount,
    damage: wholeNumber(0, 99),
    hitsOn: total,
    hitsShortOn: orNull(total),
    from: fields,
    into: fields,
    throwFrom: fields,
    throwInto: fields,
    strikeBonus: bonus,
    mountedBonus: bonus,
    treatsHeavyAs: v.optional(weight, "heavy"),
    treatsMediumAs: v.optional(weight, "medium"),
    knockDownOn: orNull(total),
    knockBackOn: orNull(total),
    dismountOn: orNull(total),
    destroyShieldOn: orNull(total),
    splits: flag,
    flaming: flag,
    coating: venom,
  }),
  ofType("armor", { shield: flag, weight, saveBonus: bonus, startsIn: fields, price: amount }),
  ofType("mount", { speed: wholeNumber(1, 99), price: amount }),
  ofType("good", { kind: idAmong(GOODS), found: flag }),
  ofType("rune", {
    effect: idAmong(RUNE_EFFECTS),
    area: idAmong(RUNE_AREAS),
    dice: wholeNumber(0, 20),
    amount: wholeNumber(0, 99),
    memorised: flag,
  }),
  ofType("captive", { ransomBonus: amount }),
  ofType("vocation", { path: name, tier: wholeNumber(1, MAX_TIER), pack: listOf(v.string()) }),
]);

function specOf(item: v.InferOutput<typeof Described>): ItemSpec {
  return item.type === "good" ? { ...item, paid: null, boughtAt: "" } : item;
}

/** An item with all its numbers, or the slug of a stock one. */
export const FiledItem = v.pipe(
  v.unknown(),
  v.transform((item) => (typeof item === "string" ? (STOCK.get(item) ?? item) : item)),
  Described,
  v.transform(specOf),
);
