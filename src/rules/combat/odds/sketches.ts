import * as v from "valibot";
import { newCharacter } from "../../campaign/character.ts";
import { newCombatant } from "../../campaign/combatant.ts";
import { FIELDS, type Field, type Side } from "../../campaign/fields.ts";
import type { Foe } from "../../campaign/foe.ts";
import type { Creature } from "../../core/actor.ts";
import { flag, idAmong, wholeNumber } from "../../core/arguments.ts";
import { keysOf } from "../../core/records.ts";
import { ARMOR_WEIGHTS } from "../../items/armor.ts";
import { mountOf } from "../../items/arms.ts";
import type { Item } from "../../items/item.ts";
import { itemFor } from "../../items/stock.ts";
import { WEAPONS } from "../../items/weapons.ts";
import { bestStart, equip, kitsFor, readyForStart, type Kit } from "../arming.ts";
import { fighterOf, type Fighter } from "../engine/fighter.ts";
import { FOES, newFoe } from "../foes.ts";

export const WeaponName = idAmong([...keysOf(WEAPONS), "unarmed", "none"]);
/** A weight, or the stock suit of that weight: `heavy` or `heavy-armor`. */
export const ArmorName = v.pipe(
  v.string(),
  v.transform((name) => name.replace(/[\s_-]*armou?r\s*$/i, "").replace(/^\s*no$/i, "none")),
  idAmong(ARMOR_WEIGHTS),
);
export const FieldName = idAmong(FIELDS);

/** A combatant as a macro describes it: by its numbers, as a stock foe, or as a stock foe with changes. */
export const Sketch = v.pipe(
  v.strictObject({
    foe: v.optional(idAmong(keysOf(FOES))),
    stamina: v.optional(wholeNumber(1, 1000)),
    weapon: v.optional(WeaponName),
    armor: v.optional(ArmorName),
    shield: v.optional(v.boolean()),
    field: v.optional(FieldName),
    mounted: flag,
  }),
  v.forward(
    v.check(
      ({ foe, stamina }) => foe !== undefined || stamina !== undefined,
      "Give a stamina, or name a foe",
    ),
    ["stamina"],
  ),
);

export type Sketch = v.InferOutput<typeof Sketch>;

const STOCK_ONLY = { homebrew: {} };

/** Puts the sketch's own numbers over whatever the creature came with. */
function outfit(creature: Creature, { stamina, weapon, armor, shield }: Sketch): void {
  const replace = (old: (item: Item) => boolean, slug: string | false): void => {
    creature.items = creature.items.filter((item) => !old(item));
    if (slug) creature.items.push({ ...itemFor(STOCK_ONLY, slug), id: slug });
  };
  if (stamina) creature.stamina = { value: stamina, max: stamina };
  if (weapon) replace(({ type }) => type === "weapon", weapon in WEAPONS && weapon);
  if (armor) replace((item) => item.type === "armor" && !item.shield, armor !== "none" && `${armor}-armor`);
  if (shield !== undefined) replace((item) => item.type === "armor" && item.shield, shield && "shield");
}

/** A foe with each kit that it may roll, grouped as `rollKit` wants them. */
function armings(foe: Foe, kits: Kit[][]): Foe[][] {
  const armedWith = (kit: Kit): Foe => {
    const armed = { ...foe, items: [...foe.items] };
    let items = 0;
    equip(STOCK_ONLY, armed, kit, () => `kit${++items}`);
    return armed;
  };
  return kits.length > 0 ? kits.map((choice) => choice.map(armedWith)) : [[{ ...foe }]];
}

/** A creature as it would join a fight. It may take another weapon in hand, so give it a copy. */
export function onTheField(
  creature: Creature,
  side: Side,
  order: number,
  mounted: boolean,
  field?: Field,
): Fighter {
  readyForStart(creature, mounted, field);
  const combatant = newCombatant(creature.id, side, field ?? bestStart(creature, mounted), order);
  return fighterOf(creature, { ...combatant, mounted });
}

/** Every way that a sketch may turn out. */
export function fightersFor(sketch: Sketch, side: Side, order: number): Fighter[][] {
  const id = `fighter${order}`;
  const finish = (creature: Creature): Fighter => {
    outfit(creature, sketch);
    const fighter = onTheField(creature, side, order, sketch.mounted, sketch.field);
    fighter.isCharacter &&= side === "players";
    return fighter;
  };
  if (!sketch.foe) return [[finish(newCharacter(id, ""))]];
  let items = 0;
  const foe = { ...newFoe(STOCK_ONLY, sketch.foe, () => `item${++items}`), id };
  return armings(foe, sketch.weapon ? [] : kitsFor(foe, sketch.field)).map((choice) => choice.map(finish));
}

/** The same for one of the GM's own foes, who rides if it has a mount. */
export function fightersLike(pattern: Foe, order: number): Fighter[][] {
  const ways = armings({ ...pattern, id: `fighter${order}` }, kitsFor(pattern));
  return ways.map((choice) => choice.map((foe) => onTheField(foe, "enemies", order, !!mountOf(foe))));
}
