import { sumBy } from "es-toolkit";
import { characterOf } from "../campaign/campaign.ts";
import { STARTING, type Character } from "../campaign/character.ts";
import { MAX_RANK, SKILLS, type Skill } from "../campaign/skills.ts";
import type { Id } from "../core/actor.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { STEPS, type Step } from "../core/steps.ts";

export const POINTS_PER_ADVANCE = 3;

/** Below zero when the GM has allowed more than were earned. */
export function pointsLeft({ advances, skills, grantedRanks }: Character): number {
  const spent = sumBy(SKILLS, (skill) => skills[skill].rank) - grantedRanks;
  return STARTING.points + advances * POINTS_PER_ADVANCE - spent;
}

interface Ranking {
  who: Id;
  skill: Skill;
  rank: number;
}

export function spendPoints(play: Play, { who, skill, rank }: Ranking): void {
  const character = characterOf(play.campaign, who);
  if (!Number.isInteger(rank) || rank < 0 || rank > MAX_RANK) refuse({ reason: "noSuchRank", max: MAX_RANK });
  const cost = rank - character.skills[skill].rank;
  const left = Math.max(0, pointsLeft(character));
  if (cost > left) forbid(play, { reason: "tooFewPoints", who, skill, count: cost, left });
  character.skills[skill].rank = rank;
}

interface Reranking extends Omit<Ranking, "rank"> {
  /** A step counts from the rank as it is by then, so that quick clicks add up. */
  rank: number | Step;
  byGM?: boolean;
}

/** A player may move points about while some are still unspent. After that, ranks only rise. */
export function setRank(play: Play, { who, skill, rank, byGM }: Reranking): void {
  const character = characterOf(play.campaign, who);
  const [from, settled] = [character.skills[skill].rank, pointsLeft(character) <= 0];
  const to = typeof rank === "number" ? rank : from + STEPS[rank];
  spendPoints(play, { who, skill, rank: to });
  // The points came from an advance, or from lowering another skill.
  if (to > from) for (const fact of ["advances", "skills"]) play.restOn(who, fact);
  if (to < from && settled && !byGM) forbid(play, { reason: "ranksSettled", who });
  const count = Math.max(0, pointsLeft(character));
  if (to !== from) play.emit({ type: "rankSet", who, skill, from, to, count });
}
