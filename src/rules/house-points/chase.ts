import { clamp } from "es-toolkit";
import { isFighting } from "../campaign/combatant.ts";
import { otherSide, type Side } from "../campaign/fields.ts";
import type { Battle } from "../combat/engine/battle.ts";
import type { Fighter } from "../combat/engine/fighter.ts";
import type { Id } from "../core/actor.ts";
import { SPEED } from "../items/mounts.ts";

export const DECISIVE_LEAD = 3;

function speedOf({ mounted, mountSpeed }: Fighter): number {
  return !mounted ? 1 : mountSpeed >= SPEED.flying ? 3 : 2;
}

/** The hidden are left out, since the odds would give them away. */
function runsInSight(fighter: Fighter): boolean {
  return isFighting(fighter) && !fighter.hidden;
}

/** The chase that follows a fight, if the house rule is on and there are both prey and hunters. */
export function chaseAfter(battle: Battle, splitUp = false): Chase | null {
  const winner = battle.outcome?.winner;
  if (!battle.settings.flightAndHunt || !winner) return null;
  const players = battle.players.filter(runsInSight);
  const theirSpeeds = battle.enemies.filter(runsInSight).map(speedOf);
  if (players.length === 0 || theirSpeeds.length === 0) return null;
  // The players flee from the fastest hunter, and hunt the slowest prey.
  const theirs = winner === "enemies" ? Math.max(...theirSpeeds) : Math.min(...theirSpeeds);
  const runners = (splitUp ? players.map((player) => [player]) : [players]).map((band) => ({
    who: band.map(({ creature }) => creature),
    lead: 0,
    pips: clamp(3 + Math.min(...band.map(speedOf)) - theirs, 1, 5),
  }));
  return { prey: otherSide(winner), runners, begun: false };
}

function isRunning({ lead }: Runners): boolean {
  return Math.abs(lead) < DECISIVE_LEAD;
}

function hasWon({ lead }: Runners): boolean {
  return lead >= DECISIVE_LEAD;
}

export function isDecided({ prey, runners }: Chase): boolean {
  return !runners.some(isRunning) || (prey === "enemies" && runners.some(hasWon));
}

/** One roll for each band that is still running; or, rolled out, as many as it takes. */
export function runOn(battle: Battle, chase: Chase, rollItOut: boolean): void {
  chase.begun = true;
  for (const band of chase.runners) {
    if (!isRunning(band) || isDecided(chase)) continue;
    const faces: number[] = [];
    do {
      const face = battle.dice.d6();
      faces.push(face);
      band.lead += face <= band.pips ? 1 : -1;
    } while (rollItOut && isRunning(band));
    const { who: runners, pips, lead } = band;
    battle.emit?.({ type: "chaseRolled", prey: chase.prey, runners, pips, faces, lead });
  }
}

export function gotAway({ prey, runners }: Chase, { creature }: Fighter): boolean {
  if (prey === "enemies") return !runners.some(hasWon);
  return runners.some((band) => hasWon(band) && band.who.includes(creature));
}

/** The chance of reaching +3 before −3: the gambler's ruin. */
export function chanceToWin({ lead, pips }: Runners): number {
  const [gone, span, odds] = [lead + DECISIVE_LEAD, 2 * DECISIVE_LEAD, (6 - pips) / pips];
  return pips === 3 ? gone / span : (1 - odds ** gone) / (1 - odds ** span);
}

/** Those of the players' side who run together, whether they flee or hunt. */
export interface Runners {
  who: Id[];
  /** At +3 they are free, or have caught their prey. At −3 they are caught, or have lost it. */
  lead: number;
  /** Their chance in 6 on each roll. */
  pips: number;
}

/** Flight and hunt, between the end of a fight and its aftermath. */
export interface Chase {
  prey: Side;
  runners: Runners[];
  /** A die has been rolled, so it is too late to split up. */
  begun: boolean;
  /** The users who could read its latest dice, if not everyone could. */
  readers?: string[];
  /** It has been emptied for a player who is not among them. Never stored. */
  withheld?: true;
}
