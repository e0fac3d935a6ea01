import { NOT_JOINED } from "../../data/fight.ts";
import { fightIn, findCreature, focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Combatant as CombatantState } from "../../rules/campaign/combatant.ts";
import { hasStarted, type Fight } from "../../rules/campaign/fight.ts";
import { compareTurns, turnAmong } from "../../rules/combat/view/turn-order.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { ChangeSet } from "../engine/change-set.ts";
import { renumberRevealed } from "../fight/names.ts";
import { refreshBackdrop, showBackdrop } from "../fight/stage/backdrop.ts";
import { fitNames, isToToken } from "../fight/stage/nameplates.ts";
import { chooseStage } from "../fight/stage/scene.ts";
import { followMoves, stageNewcomers } from "../fight/stage/staging.ts";
import { showStatuses } from "../fight/stage/statuses.ts";
import { sweepAfter, sweepBefore, sweepLeaver } from "../fight/stage/sweeping.ts";
import type { Store, Writing } from "./store.ts";

function fightSystem({ id, round, combatants, ...system }: Fight): object {
  return system;
}

function fighterSystem({ creature, hidden, ...system }: CombatantState): object {
  return system;
}

function fighterOf(combatant: Combatant.Implementation): CombatantState {
  const { creature, hidden, token } = combatant;
  const { remains, ...standing } = combatant.standing;
  return {
    ...standing,
    creature: creature?.ref ?? remains?.id ?? "",
    hidden: hidden || token?.hidden === true,
  };
}

function updateFighter(
  changes: ChangeSet,
  combatant: Combatant.Implementation,
  fighter: CombatantState,
): void {
  const old = fighterOf(combatant);
  changes.diff(combatant, "system", fighterSystem(old), fighterSystem(fighter));
  // To be given the turn is no deed, so removing this fighter does not block the undo of the action before.
  if (fighter.called && !old.called) changes.set(combatant, { "system.called": true }, { loose: true });
  if (old.hidden === fighter.hidden) return;
  for (const document of [combatant, combatant.token]) {
    if (document) changes.set(document, { hidden: fighter.hidden });
  }
}

/** Foundry's `turn`. Every tab works it out for itself, and it is stored so that modules hear of it. */
function turnIn(campaign: Campaign, fight: Fight, last: number | null): number | null {
  const turns = Object.values(fight.combatants).map((standing) => {
    const stamina = findCreature(campaign, standing.creature)?.stamina.value ?? 0;
    return { standing, hidden: standing.hidden, isDefeated: stamina <= 0 || standing.plight === "scattered" };
  });
  return turnAmong(
    fight,
    turns.sort((a, b) => compareTurns(fight, a, b)),
    last,
  );
}

/** The data of each combatant that has no document yet, with a token where it needs one, and their scene. */
async function newcomersIn(writing: Writing, fight: Fight, combat?: Combat.Implementation) {
  const { before } = writing;
  const newcomers = Object.entries(fight.combatants).filter(([id]) => !combat?.combatants.has(id));
  if (newcomers.length === 0) return { combatants: [], scene: null };
  const stage = chooseStage(
    writing,
    combat,
    newcomers.map(([, { creature }]) => creature),
  );
  if (Object.keys(fightIn(before)?.combatants ?? {}).length === 0) sweepBefore(writing, stage.scene);
  showBackdrop(writing, fight, stage.scene);
  const links = await stageNewcomers(writing, fight, combat, stage);
  const combatants = newcomers.map(([id, fighter]) => ({
    ...links[id],
    _id: id,
    hidden: fighter.hidden,
    system: fighterSystem(fighter),
  }));
  return { combatants, scene: stage.id };
}

async function openFight(writing: Writing, fight: Fight): Promise<void> {
  const { id, round, prepared } = fight;
  const { combatants, scene } = await newcomersIn(writing, fight);
  const system = fightSystem(fight);
  writing.changes.create("Combat", { _id: id, active: !prepared, scene, round, system, combatants });
  // While this fight stands, undo may not bring the foes of an earlier one back to its scene.
  if (scene) writing.changes.premises.push(`Scene.${scene}.Token.`);
}

async function updateFight(writing: Writing, combat: Combat.Implementation, old: Fight, fight: Fight) {
  const { changes, after } = writing;
  changes.set(combat, { round: fight.round });
  changes.set(combat, { turn: turnIn(after, fight, combat.turn) }, { loose: true });
  if (hasStarted(fight) && !hasStarted(old)) changes.set(combat, { active: true }, { loose: true });
  changes.diff(combat, "system", fightSystem(old), fightSystem(fight));
  // An action belongs to its round, and cannot be undone from a later one or after the end. Leaving does not.
  const onlyLeaves = writing.events.length > 0 && writing.events.every(({ type }) => type === "leftFight");
  for (const path of onlyLeaves ? ["system.aftermath", "system.chase"] : ["round", "system.outcome"]) {
    changes.assume(combat, path);
  }
  for (const combatant of combat.combatants) {
    const id: Id = combatant.id ?? "";
    const fighter = fight.combatants[id];
    if (fighter) {
      if (fighter !== old.combatants[id]) updateFighter(changes, combatant, fighter);
    } else if (id in old.combatants) {
      changes.delete(combatant);
      sweepLeaver(changes, combatant);
    }
  }
  const newcomers = await newcomersIn(writing, fight, combat);
  for (const data of newcomers.combatants) changes.create("Combatant", data, combat);
  if (combat.scene && newcomers.scene) {
    // Foundry links a Combat only to a scene that holds all of its combatants, and may unlink it by itself.
    const allThere = [...combat.combatants, ...newcomers.combatants].every(
      ({ sceneId }) => sceneId === newcomers.scene,
    );
    changes.set(combat, { scene: allThere ? newcomers.scene : null }, { loose: true });
  }
  followMoves(writing, combat, old, fight);
  renumberRevealed(writing);
  const scene = combat.stage;
  if (scene && changes.changes.some(isToToken)) fitNames(scene, changes);
}

function readFight(campaign: Campaign, combat: Combat.Implementation): Fight {
  for (const { standing } of combat.combatants) {
    if (standing.remains) campaign.foes[standing.remains.id] = standing.remains;
  }

  const fighters = combat.combatants.contents
    .map((combatant) => [combatant.id ?? "", fighterOf(combatant)] as const)
    .filter(([, { order }]) => order !== NOT_JOINED);
  return { ...combat.progress, id: combat.id ?? "", combatants: Object.fromEntries(fighters) };
}

/** `writing` is about the one fight. */
async function writeFight(writing: Writing): Promise<void> {
  const { before, after, changes } = writing;
  const [old, fight, combat] = [fightIn(before), fightIn(after), game.combats.get(after.focus.fight)];
  for (const combatant of combat?.combatants ?? []) {
    const who = combatant.standing.remains?.id;
    if (who) changes.diff(combatant, "system.remains", before.foes[who], after.foes[who] ?? null);
  }
  if (combat && old && fight) refreshBackdrop(writing, combat, old, fight);
  if (old === fight) return;
  if (combat && old && fight) return updateFight(writing, combat, old, fight);
  if (combat) {
    changes.delete(combat);
    sweepAfter(writing, combat);
  }
  if (fight) await openFight(writing, fight);
}

export const fightStore: Store = {
  read(campaign) {
    for (const combat of game.combats) campaign.fights[combat.id ?? ""] = readFight(campaign, combat);
  },

  async write(writing) {
    const { before, after } = writing;
    await showStatuses(writing);
    for (const fight of Object.keys({ ...before.fights, ...after.fights })) {
      await writeFight({
        ...writing,
        before: focusedOn(before, { fight }),
        after: focusedOn(after, { fight }),
      });
    }
  },
};
