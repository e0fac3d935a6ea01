import { depthOf } from "../../../campaign/fields.ts";
import { SAVES_ON } from "../../../items/armor.ts";
import type { Venom } from "../../../items/item.ts";
import type { AttackAction } from "../actions.ts";
import { opponentsOf, sideOf, type Battle } from "../battle.ts";
import { bonusOf, hitsOn, saveChance, woundChance, type Attack } from "../chances.ts";
import { isBraced } from "../charges.ts";
import { copyOf } from "../copy.ts";
import { isDowned, venomOn, type Fighter } from "../fighter.ts";
import { facesIn, secondShare } from "../hits.ts";
import { runeTargets, type Cast } from "../runes.ts";
import { stakesOf, staminaAtRoundsEnd, valueOfDowning, valueOfTurn, type Stakes } from "./stakes.ts";
import { WEIGHTS } from "./weights.ts";

/** A hidden fighter is attacked only if there is nothing else to do. */
const HIDDEN = 1e-6;

/** Poison is counted as this much more damage. */
const POISON_DAMAGE = 2;

/** The value of taking `damage` from a fighter, for certain. */
export function valueOfDamage(battle: Battle, target: Fighter, damage: number, stakes: Stakes): number {
  const downs = damage >= target.stamina;
  const turnSaved = downs && target.acted < battle.round ? valueOfTurn(target, stakes) : 0;
  const left = staminaAtRoundsEnd(target);
  if (left <= 0) return turnSaved + HIDDEN;
  const shields = target.isCharacter ? target.shields.length : 0;
  const share = Math.min(damage, left) / (left + shields);
  const weight = 1 + WEIGHTS.finishing * (0.5 - share);
  return (
    share * weight * (target.poisoned ? WEIGHTS.poisoned : 1) * valueOfDowning(target, stakes) + turnSaved
  );
}

function valueOfKnockDown(target: Fighter, stakes: Stakes): number {
  if (target.knockedDown || target.traits.vast) return 0;
  if (staminaAtRoundsEnd(target) <= 0) return 0;
  return valueOfTurn(target, stakes) * WEIGHTS.knockDown * (target.mounted ? 2 : 1);
}

/** It costs a turn only if it puts the target where its weapon does not work. */
function valueOfKnockBack(target: Fighter, stakes: Stakes): number {
  if (target.traits.vast || target.mounted || target.field === "far" || staminaAtRoundsEnd(target) <= 0)
    return 0;
  return target.inHand.fromBits & (2 << depthOf(target.field)) ? 0 : valueOfTurn(target, stakes);
}

function damageWith(venom: Venom, target: Fighter, damage: number): number {
  if (venom === "serpent-blood") return target.stamina;
  if (venom === "none" || target.poisoned) return damage;
  return damage + Math.max(POISON_DAMAGE, target.stamina / 4);
}

/** The mean, over the faces of the die, of what an attack does to one of its targets. */
function valueAgainst(battle: Battle, attack: Attack, target: Fighter, stakes: Stakes): number {
  const { by, weapon, also } = attack;
  const bonus = bonusOf(attack);
  const needs = hitsOn(attack);
  const unsaved = 1 - saveChance(target, weapon);
  const venom = target === also ? "none" : venomOn(by, weapon);
  let value = 0;
  for (const hit of weapon.hits) {
    const faces = facesIn(hit, needs, bonus);
    if (faces === 0) continue;
    // The target breaks a shield that would be destroyed anyway, and so loses only that.
    if (hit.destroysShield && target.shields.length > 0) {
      value += faces * valueOfDamage(battle, target, 1, stakes) * (target.isCharacter ? 1 : 0.3);
      continue;
    }
    const second = also ? secondShare(hit.damage) : 0;
    const damage =
      damageWith(venom, target, target === also ? second : hit.damage - second) + (weapon.flaming ? 1 : 0);
    value += faces * unsaved * valueOfDamage(battle, target, damage, stakes);
    const stands = damage < target.stamina ? faces : faces * (1 - unsaved);
    if (hit.knocksDown || (hit.dismounts && target.mounted))
      value += stands * valueOfKnockDown(target, stakes);
    else if (hit.knocksBack) value += stands * valueOfKnockBack(target, stakes);
  }
  const piercing = 1 + WEIGHTS.piercing * Math.max(0, target.inHand.heavySavesOn - SAVES_ON.heavy);
  return (value / 6) * piercing * (target.hidden ? HIDDEN : 1);
}

export function valueOfAttack(battle: Battle, attack: Attack, stakes: Stakes): number {
  const { target, also } = attack;
  const second = also ? valueAgainst(battle, attack, also, stakes) : 0;
  return target ? valueAgainst(battle, attack, target, stakes) + second : 0;
}

/** The chance that a free strike ends a charge, by downing the rider or knocking them out of it. */
function chanceToStop(strike: Attack, rider: Fighter): number {
  const bonus = bonusOf(strike);
  const unsaved = 1 - saveChance(rider, strike.weapon);
  let stops = 0;
  for (const hit of strike.weapon.hits) {
    const downs = unsaved * Math.min(1, hit.damage / rider.stamina) ** 2;
    stops +=
      facesIn(hit, hitsOn(strike), bonus) * (hit.knocksDown || hit.dismounts || hit.knocksBack ? 1 : downs);
  }
  return stops / 6;
}

/** Every Long weapon strikes first. That costs the rider once, and may cost the charge. */
export function valueOfCharge(battle: Battle, charge: AttackAction, stakes: Stakes): number {
  const rider = charge.by;
  const value = valueOfAttack(battle, charge, stakes) * (charge.field === "short" ? WEIGHTS.held : 1);
  const braced = opponentsOf(battle, rider).filter(isBraced);
  if (braced.length === 0) return value;
  const own = stakesOf(sideOf(battle, rider.side));
  const target = copyOf(rider);
  target.field = charge.field;
  let arrives = 1;
  let loss = 0;
  for (const by of braced) {
    const strike: Attack = { by, weapon: by.inHand, how: "free", target, also: null };
    loss += arrives * valueOfAttack(battle, strike, own);
    arrives *= 1 - chanceToStop(strike, rider);
  }
  return arrives * value - WEIGHTS.chargeRisk * loss;
}

/** The value of giving Stamina to one of one's own side. */
function valueOfHealing(battle: Battle, patient: Fighter, amount: number): number {
  const own = stakesOf(sideOf(battle, patient.side));
  const gain = Math.min(amount, patient.maxStamina - patient.stamina);
  const share = isDowned(patient) ? 0.75 : gain / (patient.stamina + gain);
  return share * valueOfDowning(patient, own);
}

export function valueOfDrain(battle: Battle, by: Fighter, target: Fighter, stakes: Stakes): number {
  const value = valueOfDamage(battle, target, 1, stakes) + valueOfHealing(battle, by, 1);
  return target.hidden ? value * HIDDEN : value;
}

/** The mean of `valueOfDamage` over a rune's last die. Its other dice count as their average. */
function valueOfBlast(
  battle: Battle,
  target: Fighter,
  { dice, amount }: Cast["rune"],
  stakes: Stakes,
): number {
  if (dice === 0) return valueOfDamage(battle, target, amount, stakes);
  let value = 0;
  for (let face = 1; face <= 6; face++)
    value += valueOfDamage(battle, target, face + 3.5 * (dice - 1) + amount, stakes);
  return value / 6;
}

export function valueOfCast(battle: Battle, by: Fighter, cast: Cast, stakes: Stakes): number {
  const { rune } = cast;
  let value = 0;
  for (const target of runeTargets(battle, by, cast)) {
    if (target.hidden && target !== by) continue;
    if (rune.effect === "damage") value += valueOfBlast(battle, target, rune, stakes);
    if (rune.effect === "knock-down") value += valueOfKnockDown(target, stakes);
    if (rune.effect === "knock-back") value += valueOfKnockBack(target, stakes);
    if (rune.effect === "heal") value += valueOfHealing(battle, target, 3.5 * rune.dice + rune.amount);
  }
  if (!rune.memorised) return value;
  return value - valueOfDowning(by, stakesOf(sideOf(battle, by.side))) / by.stamina;
}

/** What a dose adds to the next wound, against the best target for it. */
export function valueOfCoating(battle: Battle, by: Fighter, venom: Venom, stakes: Stakes): number {
  const weapon = by.inHand;
  let best = 0;
  for (const target of opponentsOf(battle, by)) {
    if (target.hidden || isDowned(target)) continue;
    const chance = woundChance({ by, weapon, how: "strike", target, also: null });
    const gain =
      valueOfDamage(battle, target, damageWith(venom, target, weapon.damage), stakes) -
      valueOfDamage(battle, target, weapon.damage, stakes);
    // The dose stays on the weapon until a strike wounds, and each miss is a round's delay.
    best = Math.max(best, (gain * chance * WEIGHTS.delay) / (1 - (1 - chance) * WEIGHTS.delay));
  }
  return best;
}
