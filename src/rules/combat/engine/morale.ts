import type { Side } from "../fields.ts";
import type { FightOutcome } from "../fight.ts";
import { sideOf, type Battle } from "./battle.ts";
import { isDowned, isFighting, type Fighter } from "./fighter.ts";

/** A side breaks once more than half of those it fielded are down. */
export function breaksAt(fielded: number): number {
  return Math.floor(fielded / 2) + 1;
}

export function wouldScatter(fighter: Fighter): boolean {
  return isFighting(fighter) && !fighter.isCharacter && !fighter.traits.steadfast;
}

function isLeaderless(fighters: readonly Fighter[]): boolean {
  let fallen = false;
  for (const fighter of fighters) {
    if (!fighter.traits.leader) continue;
    if (!isDowned(fighter)) return false;
    fallen = true;
  }
  return fallen;
}

function scatter(battle: Battle, side: Side): void {
  const followers = sideOf(battle, side).filter(wouldScatter);
  for (const follower of followers) follower.plight = "scattered";
  if (followers.length > 0) battle.emit?.({ type: "scattered", side, count: followers.length });
}

function isBeaten(battle: Battle, side: Side): boolean {
  const fighters = sideOf(battle, side);
  if (!battle.toTheLast && isLeaderless(fighters)) scatter(battle, side);
  let downed = 0;
  let fighting = 0;
  for (const fighter of fighters) {
    if (isDowned(fighter)) downed++;
    else if (isFighting(fighter)) fighting++;
  }
  return (
    fighters.length > 0 && (fighting === 0 || (!battle.toTheLast && downed >= breaksAt(fighters.length)))
  );
}

export function endBattle(battle: Battle, outcome: FightOutcome): void {
  battle.outcome = outcome;
  battle.retreating = null;
  battle.emit?.({ type: "fightEnded", ...outcome });
}

/** Ends the fight if a side has broken. If both have, both withdraw. */
export function checkMorale(battle: Battle): void {
  if (battle.outcome) return;
  const playersLose = isBeaten(battle, "players");
  const enemiesLose = isBeaten(battle, "enemies");
  if (!playersLose && !enemiesLose) return;
  const winner = playersLose ? (enemiesLose ? null : "enemies") : "players";
  const losers = playersLose ? battle.players : battle.enemies;
  const scattered = winner !== null && losers.some(({ plight }) => plight === "scattered");
  endBattle(battle, { winner, how: scattered ? "scattered" : "broke" });
}

/** Takes an ending back, and calls back those who scattered. */
export function reopen(battle: Battle): void {
  battle.outcome = null;
  for (const fighter of battle.fighters) if (fighter.plight === "scattered") fighter.plight = "none";
}
