import { pick, sumBy, uniq } from "es-toolkit";
import type { Combatant } from "../../campaign/combatant.ts";
import { depthOf, type Field } from "../../campaign/fields.ts";
import { FOE_TRAITS, isFoe, type FoeTrait } from "../../campaign/foe.ts";
import type { Creature, Id } from "../../core/actor.ts";
import { keysOf, recordOf } from "../../core/records.ts";
import { SAVES_ON, type ArmorWeight } from "../../items/armor.ts";
import { armorWorn, mountOf, weaponInHand } from "../../items/arms.ts";
import { itemsOfType, type Venom } from "../../items/item.ts";
import { SPEED } from "../../items/mounts.ts";
import type { RuneProfile } from "../../items/runes.ts";
import { UNARMED, type WeaponProfile } from "../../items/weapons.ts";
import { copyOf } from "./copy.ts";
import { facesIn, hitRangesOf, type HitRange } from "./hits.ts";

/** A weapon, with what the engine asks of it most often worked out ahead. */
export interface HeldWeapon extends WeaponProfile {
  id: Id;
  coating: Venom;
  /** `from`, `into`, `throwFrom` and `throwInto` with one bit for each field, which is quicker to test. */
  fromBits: number;
  intoBits: number;
  throwFromBits: number;
  throwIntoBits: number;
  heavySavesOn: number;
  mediumSavesOn: number;
  hits: readonly HitRange[];
  /** For each strike, with no bonus and no armor. */
  averageDamage: number;
}

export interface HeldRune extends RuneProfile {
  id: Id;
  memorised: boolean;
}

const WEAPON_KEYS = keysOf(UNARMED);

const RUNE_KEYS = ["id", "memorised", "effect", "area", "dice", "amount"] as const;

function bitsOf(fields: readonly Field[]): number {
  return sumBy(uniq(fields), (field) => 1 << depthOf(field));
}

function heldWeapon(weapon: WeaponProfile & { id: Id; coating: Venom }): HeldWeapon {
  const { hitsOn, strikeBonus } = weapon;
  const profile = { ...UNARMED, ...pick(weapon, WEAPON_KEYS) };
  const hits = hitRangesOf(profile);
  return {
    id: weapon.id,
    coating: weapon.coating,
    fromBits: bitsOf(weapon.from),
    intoBits: bitsOf(weapon.into),
    throwFromBits: bitsOf(weapon.throwFrom),
    throwIntoBits: bitsOf(weapon.throwInto),
    heavySavesOn: SAVES_ON[weapon.treatsHeavyAs],
    mediumSavesOn: SAVES_ON[weapon.treatsMediumAs],
    hits,
    averageDamage: sumBy(hits, (hit) => hit.damage * facesIn(hit, hitsOn, strikeBonus)) / 6,
    ...profile,
  };
}

export const BARE_HANDS = heldWeapon({ ...UNARMED, id: "", coating: "none" });

export interface Shield {
  id: Id;
  saveBonus: number;
}

/**
 * A combatant and its creature in one flat object. The engine replaces a fighter's lists and never edits
 * them, so a shallow copy is a fresh fighter.
 */
export interface Fighter extends Combatant {
  isCharacter: boolean;
  traits: Record<FoeTrait, boolean>;
  stamina: number;
  maxStamina: number;
  /** Its weapons, less those thrown. */
  arms: readonly HeldWeapon[];
  inHand: HeldWeapon;
  /** The weapons whose poison it has used up. */
  wiped: readonly Id[];
  runes: readonly HeldRune[];
  /** The poison that it carries, and has not put on a weapon. */
  doses: readonly Venom[];
  /** Nobody regains Stamina there. */
  inTrollLair: boolean;
  armor: Id | null;
  weight: ArmorWeight;
  shields: readonly Shield[];
  strikeBonus: number;
  saveBonus: number;
  /** The assistance that waits for its next strike. */
  help: number;
  /** In hexes a day, while mounted. */
  mountSpeed: number;
}

export function fighterOf(creature: Creature, combatant: Combatant): Fighter {
  const arms = itemsOfType(creature, "weapon")
    .filter(({ id }) => !combatant.thrown.includes(id))
    .map(heldWeapon);
  const readied = weaponInHand(creature)?.id;
  const armor = armorWorn(creature);
  const healedByHand = creature.stamina.value > 0 && combatant.plight !== "scattered";
  return copyOf({
    ...combatant,
    plight: healedByHand ? "none" : combatant.plight,
    isCharacter: !isFoe(creature),
    traits: recordOf(FOE_TRAITS, (trait) => isFoe(creature) && creature.traits[trait]),
    stamina: creature.stamina.value,
    maxStamina: creature.stamina.max,
    arms,
    inHand: arms.find(({ id }) => id === readied) ?? BARE_HANDS,
    wiped: [],
    runes: itemsOfType(creature, "rune").map((rune) => pick(rune, RUNE_KEYS)),
    doses: isFoe(creature)
      ? []
      : itemsOfType(creature, "gear").flatMap(({ venom }) => (venom === "none" ? [] : venom)),
    inTrollLair: false,
    armor: armor?.id ?? null,
    weight: armor?.weight ?? "none",
    shields: itemsOfType(creature, "armor")
      .filter(({ shield }) => shield)
      .map(({ id, saveBonus }) => ({ id, saveBonus })),
    strikeBonus: creature.bonus.strike,
    saveBonus: creature.bonus.save + (armor?.saveBonus ?? 0),
    help: 0,
    mountSpeed: mountOf(creature)?.speed ?? SPEED.mounted,
  });
}

export function isDowned(fighter: Fighter): boolean {
  return fighter.stamina <= 0;
}

export function shieldInUse({ shields }: Fighter): Shield | undefined {
  return shields.length > 0 ? shields[0] : undefined;
}

export function venomOn(fighter: Fighter, weapon: HeldWeapon): Venom {
  return weapon.coating === "none" || fighter.wiped.includes(weapon.id) ? "none" : weapon.coating;
}
