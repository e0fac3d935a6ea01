import { rollTreasure, type TreasureTier } from "../../debt/treasure.ts";
import { chaseAfter, isDecided, runOn } from "../../house-rules/chase.ts";
import { forbid, refuse, type Play } from "../../play.ts";
import { newBattle, type Battle } from "../engine/battle.ts";
import { fightOf } from "../fight.ts";
import { muster } from "../live/muster.ts";
import { requireNoChoice } from "../live/turns.ts";
import { judge } from "./judging.ts";

function endedBattle(play: Play): Battle {
  const { outcome, aftermath } = fightOf(play.campaign);
  if (!outcome) refuse({ reason: "fightNotOver" });
  if (aftermath) refuse({ reason: "aftermathRolled" });
  const battle = newBattle(muster(play.campaign), play.dice, (event) => play.emit(event));
  requireNoChoice(battle);
  return battle;
}

function passJudgement(play: Play, battle: Battle): void {
  const fight = fightOf(play.campaign);
  const verdicts = [...battle.players, ...battle.enemies].map((fighter) => {
    const verdict = judge(battle, fighter, fight.chase);
    if (verdict.roll && !fighter.hidden) play.emit({ type: "verdictRolled", ...verdict });
    return verdict;
  });
  play.emit({ type: "aftermathWaits", fight: fight.id, winner: battle.outcome?.winner ?? null });
  const tiers = fight.outcome?.winner === "players" ? fight.treasure : [];
  fight.aftermath = { verdicts, decisions: {}, treasure: tiers.map((tier) => rollTreasure(play.dice, tier)) };
}

/** Rolls every die of the aftermath and keeps them. Nothing happens to anyone until it is applied. */
export function rollAftermath(play: Play): void {
  const fight = fightOf(play.campaign);
  const battle = endedBattle(play);
  if (fight.chase) refuse({ reason: "chaseUnderWay" });
  fight.chase = chaseAfter(battle);
  if (fight.chase) play.emit({ type: "chaseBegan", fight: fight.id, prey: fight.chase.prey });
  else passJudgement(play, battle);
}

/** The GM says what treasure there is. Once the aftermath is rolled, that rolls the treasure afresh. */
export function setTreasure(play: Play, { tiers }: { tiers: TreasureTier[] }): void {
  const fight = fightOf(play.campaign);
  fight.treasure = tiers;
  if (fight.aftermath && fight.outcome?.winner !== "enemies")
    fight.aftermath.treasure = tiers.map((tier) => rollTreasure(play.dice, tier));
  play.emit({ type: "treasureSet", count: tiers.length });
}

/** Flight and hunt: each runner takes a lead of their own. */
export function splitUp(play: Play): void {
  const fight = fightOf(play.campaign);
  const battle = endedBattle(play);
  if ((fight.chase ?? refuse({ reason: "noChase" })).begun) forbid(play, { reason: "chaseUnderWay" });
  fight.chase = chaseAfter(battle, true) ?? fight.chase;
  play.emit({ type: "chaseSplit" });
}

/** Flight and hunt: one turn of it, or all. The aftermath is rolled as soon as it is decided. */
export function runChase(play: Play, { rollItOut = false }: { rollItOut?: boolean | undefined }): void {
  const battle = endedBattle(play);
  const chase = fightOf(play.campaign).chase ?? refuse({ reason: "noChase" });
  runOn(battle, chase, rollItOut);
  if (isDecided(chase)) passJudgement(play, battle);
}
