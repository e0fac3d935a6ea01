import { UNMUSTERED } from "../../data/fight.ts";
import { currentCombat } from "../../documents/combat.ts";
import type { Id } from "../../rules/actor.ts";
import type { Combatant as Fighter } from "../../rules/combat/combatant.ts";
import type { Fight } from "../../rules/combat/fight.ts";
import { followMoves, stageNewcomers, sweep } from "../fight/stage/staging.ts";
import { showStatuses } from "../fight/stage/statuses.ts";
import type { ChangeSet } from "../engine/change-set.ts";
import type { Store, Writing } from "./store.ts";

function fightSystem({ id, round, combatants, ...system }: Fight): object {
  return system;
}

function fighterSystem({ creature, hidden, ...system }: Fighter): object {
  return system;
}

function fighterOf(combatant: Combatant.Implementation): Fighter {
  const { standing, creature, hidden, token } = combatant;
  return { ...standing, creature: creature?.ref ?? "", hidden: hidden || token?.hidden === true };
}

function updateFighter(changes: ChangeSet, combatant: Combatant.Implementation, fighter: Fighter): void {
  const old = fighterOf(combatant);
  changes.diff(combatant, "system", fighterSystem(old), fighterSystem(fighter));
  if (old.hidden === fighter.hidden) return;
  for (const document of [combatant, combatant.token]) {
    if (document) changes.set(document, { hidden: fighter.hidden });
  }
}

/** The data of each combatant that has no document yet, with a token where it needs one. */
async function newcomersIn(writing: Writing, fight: Fight, combat?: Combat.Implementation) {
  const newcomers = Object.entries(fight.combatants).filter(([id]) => !combat?.combatants.has(id));
  const links = newcomers.length > 0 ? await stageNewcomers(writing, fight, combat) : {};
  return newcomers.map(([id, fighter]) => ({
    ...links[id],
    _id: id,
    hidden: fighter.hidden,
    system: fighterSystem(fighter),
  }));
}

async function openFight(writing: Writing, fight: Fight): Promise<void> {
  const { id, round } = fight;
  const combatants = await newcomersIn(writing, fight);
  writing.changes.create("Combat", { _id: id, active: true, round, system: fightSystem(fight), combatants });
  // While this fight stands, undo may not bring an earlier one back beside it.
  writing.changes.premises.push("Combat.");
}

async function updateFight(writing: Writing, combat: Combat.Implementation, old: Fight, fight: Fight) {
  const { changes } = writing;
  changes.set(combat, { round: fight.round });
  changes.diff(combat, "system", fightSystem(old), fightSystem(fight));
  // An action belongs to its round, and cannot be undone from a later one or after the end.
  for (const path of ["round", "system.outcome"]) changes.assume(combat, path);
  for (const combatant of combat.combatants) {
    const id: Id = combatant.id ?? "";
    const fighter = fight.combatants[id];
    if (fighter === old.combatants[id]) continue;
    if (fighter) {
      updateFighter(changes, combatant, fighter);
    } else {
      changes.delete(combatant);
      sweep(changes, combatant);
    }
  }
  for (const data of await newcomersIn(writing, fight, combat)) changes.create("Combatant", data, combat);
  followMoves(writing, combat, old, fight);
}

export const fightStore: Store = {
  read(campaign) {
    const combat = currentCombat();
    if (!combat?.id) return;
    const fighters = combat.combatants.contents
      .map((combatant) => [combatant.id ?? "", fighterOf(combatant)] as const)
      .filter(([, { order }]) => order !== UNMUSTERED);
    campaign.fight = { ...combat.progress, id: combat.id, combatants: Object.fromEntries(fighters) };
  },

  async write(writing) {
    const [old, fight, combat] = [writing.before.fight, writing.after.fight, currentCombat()];
    await showStatuses(writing);
    if (old === fight) return;
    if (combat && old && old.id === fight?.id) return updateFight(writing, combat, old, fight);
    if (combat) {
      writing.changes.delete(combat);
      for (const combatant of combat.combatants) sweep(writing.changes, combatant);
    }
    if (fight) await openFight(writing, fight);
  },
};
