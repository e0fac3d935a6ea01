import { FIELDS } from "../../rules/combat/fields.ts";
import { ARMOR, ARMOR_WEIGHTS } from "../../rules/items/armor.ts";
import { GOODS } from "../../rules/items/goods.ts";
import { VENOMS } from "../../rules/items/item.ts";
import { MOUNTS } from "../../rules/items/mounts.ts";
import { RUNE_AREAS, RUNE_EFFECTS } from "../../rules/items/runes.ts";
import { MAX_TIER } from "../../rules/items/vocations.ts";
import { PLAIN_WEAPONS, WEAPON_KINDS } from "../../rules/items/weapons.ts";
import { oneOf, richText, someOf, text, tick, whole, wholeOrNull } from "../fields.ts";
import { formatSchema } from "../format.ts";

const { fields } = foundry.data;

const common = () => ({ ...formatSchema(), slug: text(), description: richText() });

const amount = (initial: number) => whole(initial, { min: 0, max: 1_000_000_000 });

const DIE_TOTAL = { min: 1, max: 12 };

const BONUS = { min: -6, max: 6 };

export const vocationSchema = () => ({
  ...common(),
  path: text(),
  tier: whole(1, { min: 1, max: MAX_TIER }),
  pack: new fields.ArrayField(text()),
});

export const weaponSchema = () => ({
  ...common(),
  kind: oneOf(WEAPON_KINDS),
  price: amount(PLAIN_WEAPONS.short.price),
  damage: whole(PLAIN_WEAPONS.short.damage, { min: 0, max: 99 }),
  hitsOn: whole(PLAIN_WEAPONS.short.hitsOn, DIE_TOTAL),
  hitsShortOn: wholeOrNull(DIE_TOTAL),
  from: someOf(FIELDS, PLAIN_WEAPONS.short.from),
  into: someOf(FIELDS, PLAIN_WEAPONS.short.into),
  throwFrom: someOf(FIELDS),
  throwInto: someOf(FIELDS),
  mountedBonus: whole(0, BONUS),
  treatsHeavyAs: oneOf(ARMOR_WEIGHTS, "heavy"),
  treatsMediumAs: oneOf(ARMOR_WEIGHTS, "medium"),
  knockDownOn: wholeOrNull(DIE_TOTAL),
  knockBackOn: wholeOrNull(DIE_TOTAL),
  dismountOn: wholeOrNull(DIE_TOTAL),
  destroyShieldOn: wholeOrNull(DIE_TOTAL),
  splits: tick(),
  strikeBonus: whole(0, BONUS),
  flaming: tick(),
  coating: oneOf(VENOMS),
});

export const armorSchema = () => ({
  ...common(),
  shield: tick(),
  weight: oneOf(ARMOR_WEIGHTS, "light"),
  saveBonus: whole(0, BONUS),
  startsIn: someOf(FIELDS, FIELDS),
  price: amount(ARMOR["light-armor"].price),
});

export const gearSchema = () => ({ ...common(), venom: oneOf(VENOMS) });

export const mountSchema = () => ({
  ...common(),
  speed: whole(MOUNTS.horse.speed, { min: 1, max: 99 }),
  price: amount(MOUNTS.horse.price),
});

export const goodSchema = () => ({
  ...common(),
  kind: oneOf(GOODS),
  paid: wholeOrNull({ min: 0, max: 1_000_000_000 }),
  boughtAt: text(),
  found: tick(),
});

export const runeSchema = () => ({
  ...common(),
  effect: oneOf(RUNE_EFFECTS),
  area: oneOf(RUNE_AREAS),
  dice: whole(0, { min: 0, max: 20 }),
  amount: whole(0, { min: 0, max: 99 }),
  memorised: tick(),
});

export const captiveSchema = () => ({ ...common(), ransomBonus: amount(0) });
