import type { Fighter } from "../engine/fighter.ts";

/** Spelt out, because copies made by spreading differ in shape, which halves the simulator's speed. */
export function copyOf(fighter: Fighter): Fighter {
  return {
    creature: fighter.creature,
    order: fighter.order,
    side: fighter.side,
    field: fighter.field,
    across: fighter.across,
    knockedDown: fighter.knockedDown,
    poisoned: fighter.poisoned,
    burning: fighter.burning,
    mounted: fighter.mounted,
    plight: fighter.plight,
    acted: fighter.acted,
    called: fighter.called,
    hidden: fighter.hidden,
    thrown: fighter.thrown,
    triedTrap: fighter.triedTrap,
    pending: fighter.pending,
    unstruck: fighter.unstruck,
    isCharacter: fighter.isCharacter,
    traits: fighter.traits,
    stamina: fighter.stamina,
    maxStamina: fighter.maxStamina,
    arms: fighter.arms,
    inHand: fighter.inHand,
    wiped: fighter.wiped,
    armor: fighter.armor,
    weight: fighter.weight,
    shields: fighter.shields,
    strikeBonus: fighter.strikeBonus,
    help: fighter.help,
    saveBonus: fighter.saveBonus,
    mountSpeed: fighter.mountSpeed,
  };
}
