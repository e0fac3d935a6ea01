import { isEqual, pick } from "es-toolkit";
import { findCreature, type Campaign } from "../../campaign/campaign.ts";
import { COMBATANT_KEYS } from "../../campaign/combatant.ts";
import {
  creaturesIn,
  fightOf,
  hasStarted,
  isAftermathBegun,
  startedFightWith,
  type Fight,
} from "../../campaign/fight.ts";
import { isInTrollLair } from "../../character/stamina.ts";
import type { Creature } from "../../core/actor.ts";
import { scriptedDice } from "../../core/dice.ts";
import { refuse, snapshot, type Play } from "../../core/play.ts";
import { spendHelp } from "../../house-points/help.ts";
import { underHouseRules } from "../../house-points/in-battle.ts";
import { weaponInHand } from "../../items/arms.ts";
import { itemsOfType } from "../../items/item.ts";
import { removeItem } from "../../items/slots.ts";
import { openStep } from "../engine/accordion.ts";
import { fighterIn, newBattle, PROGRESS_KEYS, type Battle, type Match } from "../engine/battle.ts";
import { fighterOf, type Fighter } from "../engine/fighter.ts";
import { openLines } from "../engine/lines.ts";

/** The fight in flat form, without the combatants whose creatures are gone. */
export function matchFrom(campaign: Campaign): Match {
  const fight = fightOf(campaign);
  const fighters = Object.values(fight.combatants)
    .flatMap((combatant) => {
      const creature = findCreature(campaign, combatant.creature);
      return creature ? underHouseRules(campaign, fighterOf(snapshot(creature), snapshot(combatant))) : [];
    })
    .sort((a, b) => a.order - b.order);
  if (fighters.some(({ runes }) => runes.length > 0)) {
    for (const fighter of fighters) fighter.inTrollLair = isInTrollLair(campaign, fighter.creature);
  }
  return { progress: pick(fight, PROGRESS_KEYS), settings: snapshot(campaign.settings), fighters };
}

/** Stamina edited by hand, or an actor deleted, may have left the stored step empty, or filled a gap. */
function caughtUp(battle: Battle): Battle {
  openLines(battle);
  if (battle.round > 0 && !battle.outcome && !battle.fighters.some(({ pending }) => pending))
    openStep(battle);
  return battle;
}

/** The fight, to look at. It has no dice. */
export function viewBattle(campaign: Campaign): Battle {
  return caughtUp(newBattle(matchFrom(campaign), scriptedDice([]), null));
}

/** Writes only what differs, so that what the engine left alone stays the very same object. */
function copyChanges<Key extends string>(
  to: Record<Key, unknown>,
  from: Record<Key, unknown>,
  keys: readonly Key[],
): void {
  const old = snapshot(to);
  for (const key of keys) if (!isEqual(old[key], from[key])) to[key] = from[key];
}

function settleCreature(creature: Creature, fighter: Fighter): void {
  const old = snapshot(creature);
  if (old.stamina.value !== fighter.stamina) creature.stamina.value = fighter.stamina;
  const inHand = fighter.inHand.id || fighter.thrown.at(-1);
  if (inHand && inHand !== weaponInHand(old)?.id) creature.readied = inHand;
  for (const weapon of fighter.wiped.length > 0 ? itemsOfType(creature, "weapon") : []) {
    if (fighter.wiped.includes(weapon.id)) weapon.coating = "none";
  }
  for (const { id } of itemsOfType(old, "rune")) {
    if (!fighter.runes.some((kept) => kept.id === id)) removeItem(creature, id);
  }
  for (const { id, shield } of itemsOfType(old, "armor")) {
    if (shield && !fighter.shields.some((kept) => kept.id === id)) removeItem(creature, id);
  }
}

/** The fight, for the engine to work on. */
export function battleFor(play: Play): Battle {
  if (isAftermathBegun(fightOf(play.campaign))) refuse({ reason: "aftermathRolled" });
  return caughtUp(newBattle(matchFrom(play.campaign), play.dice, (event) => play.emit(event), play.verdict));
}

/** The dead, and the party's lost, fight no more. */
export function canJoin(creature: Creature): boolean {
  return !("fate" in creature) || creature.fate === "alive";
}

/** Call it just before a fight starts. Since they were put in it, its fighters may have died or begun another. */
function bringIntoPlay(campaign: Campaign, fight: Fight): void {
  for (const who of creaturesIn(fight)) {
    const creature = findCreature(campaign, who);
    if (creature && !canJoin(creature)) refuse({ reason: "cannotJoin", who });
    if (startedFightWith(campaign, who)) refuse({ reason: "inAnotherFight", who });
  }
  fight.prepared = false;
}

/** Writes what the engine has done back into the campaign. */
export function settle(campaign: Campaign, battle: Battle): void {
  const fight = fightOf(campaign);
  if (hasStarted(battle) && !hasStarted(fight)) bringIntoPlay(campaign, fight);
  copyChanges(fight, battle, PROGRESS_KEYS);
  for (const combatant of Object.values(fight.combatants)) {
    const fighter = fighterIn(battle, combatant.creature);
    const creature = findCreature(campaign, combatant.creature);
    if (!fighter || !creature) continue;
    copyChanges(combatant, fighter, COMBATANT_KEYS);
    settleCreature(creature, fighter);
    if (fighter.help === 0) spendHelp(campaign, creature.id, "strike");
  }
}

export function inBattle(play: Play, work: (battle: Battle) => void): void {
  const battle = battleFor(play);
  work(battle);
  openLines(battle);
  settle(play.campaign, battle);
}
