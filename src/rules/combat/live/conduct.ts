import { forbid, refuse, type Play } from "../../play.ts";
import { isActing, isBetweenRounds, isUnspent, markerOf, spend } from "../engine/accordion.ts";
import { takeAction } from "../engine/actions.ts";
import type { Battle } from "../engine/battle.ts";
import type { Fighter } from "../engine/fighter.ts";
import { endBattle, reopen } from "../engine/morale.ts";
import { beginRound, proceed } from "../engine/rounds.ts";
import { otherSide, type Side } from "../fields.ts";
import { isWindingUp } from "../fight.ts";
import { inBattle } from "./muster.ts";
import { requireNoChoice, requireUnderWay } from "./turns.ts";

export function begin(battle: Battle): void {
  battle.emit?.({ type: "fightStarted", surprise: battle.surprise });
  beginRound(battle);
  proceed(battle);
}

export function startFight(play: Play): void {
  inBattle(play, (battle) => {
    if (battle.outcome) refuse({ reason: "fightOver" });
    if (battle.round > 0) refuse({ reason: "fightStarted" });
    begin(battle);
  });
}

/** It can be changed until someone has acted. */
export function setSurprise(play: Play, { surprise }: { surprise: boolean }): void {
  inBattle(play, (battle) => {
    if (battle.fighters.some(({ acted }) => acted > 0)) forbid(play, { reason: "fightStarted" });
    battle.surprise = surprise;
    play.emit({ type: surprise ? "surpriseSet" : "surpriseCleared" });
    if (battle.round !== 1) return;
    battle.step = 0;
    for (const fighter of battle.fighters) fighter.called = false;
    proceed(battle);
  });
}

/** Whoever has the turn passes. */
export function nextTurn(play: Play): void {
  inBattle(play, (battle) => {
    requireUnderWay(battle);
    const marker = markerOf(battle);
    if (marker) takeAction(battle, marker, { type: "pass" });
    else proceed(battle);
  });
}

function passAll(play: Play, passes: (battle: Battle, fighter: Fighter) => boolean): void {
  inBattle(play, (battle) => {
    requireUnderWay(battle);
    for (const fighter of battle.fighters.filter((one) => passes(battle, one))) {
      spend(battle, fighter);
      play.emit({ type: "passed", who: fighter.creature });
    }
    proceed(battle);
  });
}

export function nextStep(play: Play): void {
  passAll(play, isActing);
}

export function nextRound(play: Play): void {
  passAll(play, isUnspent);
}

/** Between rounds it happens at once. Otherwise it is declared for the round's end, or withdrawn. */
export function retreat(play: Play, { side = "players" }: { side?: Side | undefined }): void {
  inBattle(play, (battle) => {
    requireUnderWay(battle);
    if (isBetweenRounds(battle)) return endBattle(battle, { winner: otherSide(side), how: "retreated" });
    battle.retreating = battle.retreating === side ? null : side;
    play.emit({ type: battle.retreating ? "retreatDeclared" : "retreatWithdrawn", side });
  });
}

/** The GM calls the fight, for either side or neither. */
export function endFight(play: Play, { winner }: { winner: Side | null }): void {
  inBattle(play, (battle) => {
    requireNoChoice(battle);
    endBattle(battle, { winner, how: "called" });
  });
}

/** The GM takes an ending back. If a side had broken, it now fights to the last. */
export function fightOn(play: Play): void {
  inBattle(play, (battle) => {
    const { how } = battle.outcome ?? refuse({ reason: "fightNotOver" });
    if (how === "broke" || how === "scattered") battle.toTheLast = true;
    reopen(battle);
    play.emit({ type: "fightResumed" });
    proceed(battle);
  });
}

/** Catches up with what was done outside the rules, such as Stamina edited by hand. */
export function reviewFight(play: Play): void {
  const { fight } = play.campaign;
  if (fight && !isWindingUp(fight)) inBattle(play, proceed);
}
