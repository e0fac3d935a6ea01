import type { Campaign } from "../../campaign/campaign.ts";
import { stockIn } from "../../campaign/encounter.ts";
import { fightOf, treasureOf } from "../../campaign/fight.ts";
import { isEmptyHoard } from "../../campaign/map/place.ts";
import { refuse, snapshot, type Play } from "../../core/play.ts";
import { rollTreasure, TREASURE_TIERS, type TreasureTier } from "../../debt/treasure.ts";
import { chaseAfter } from "../../house-points/chase.ts";
import { newBattle, type Battle } from "../engine/battle.ts";
import { matchFrom } from "../live/muster.ts";
import { requireNoChoice } from "../live/turns.ts";
import { fightInSight } from "./exposed.ts";
import { offerGivingUp, rollFate } from "./judging.ts";
import { aftermathOf } from "./plan.ts";

export function endedBattle(play: Play): Battle {
  const { outcome, aftermath } = fightOf(play.campaign);
  if (!outcome) refuse({ reason: "fightNotOver" });
  if (aftermath) refuse({ reason: "aftermathRolled" });
  const battle = newBattle(matchFrom(play.campaign), play.dice, (event) => play.emit(event));
  requireNoChoice(battle);
  return battle;
}

/** One tier for each rolled group, and one for a foe added by hand who is richer than any of those. */
function tiersWon(campaign: Campaign): TreasureTier[] {
  const fight = fightInSight(campaign);
  const treasure = treasureOf(fight);
  const unstocked = Object.values(fight.combatants).filter(
    ({ side, band }) => side === "enemies" && !band?.stocked,
  );
  const richest = Math.max(0, ...unstocked.map(({ creature }) => campaign.foes[creature]?.treasure ?? 0));
  const unrolled = TREASURE_TIERS.filter((tier) => tier === richest && tier > Math.max(0, ...treasure));
  return [...treasure, ...unrolled];
}

export function rollFates(play: Play, battle: Battle): void {
  const fight = fightOf(play.campaign);
  const rolled = [...battle.players, ...battle.enemies].map((fighter) => {
    const verdict = rollFate(battle, fighter, fight.chase);
    if (verdict.roll) play.emit({ type: "verdictRolled", ...verdict });
    return verdict;
  });
  const verdicts = offerGivingUp(battle, rolled);
  play.emit({ type: "aftermathWaits", fight: fight.id, winner: battle.outcome?.winner ?? null });
  fight.aftermath = { verdicts, decisions: {}, treasure: [], readers: [...(play.readers ?? [])] };
  if (fight.outcome?.winner !== "players") return;
  fight.aftermath.treasure = tiersWon(play.campaign).map((tier) => rollTreasure(play.dice, tier));
  const hoard = stockIn(play.campaign, fight)?.hoard;
  if (hoard && !isEmptyHoard(hoard)) fight.aftermath.hoard = snapshot(hoard);
}

/** Rolls every die of the aftermath and keeps them. Nothing happens to anyone until it is applied. */
export function rollAftermath(play: Play): void {
  const fight = fightOf(play.campaign);
  const battle = endedBattle(play);
  if (fight.chase) refuse({ reason: "chaseUnderWay" });
  fight.chase = chaseAfter(battle);
  if (fight.chase) play.emit({ type: "chaseBegan", fight: fight.id, prey: fight.chase.prey });
  else rollFates(play, battle);
}

/** The GM says what treasure there is, and it is rolled afresh. */
export function setTreasure(play: Play, { tiers }: { tiers: TreasureTier[] }): void {
  aftermathOf(play.campaign).treasure = tiers.map((tier) => rollTreasure(play.dice, tier));
  play.emit({ type: "treasureSet", count: tiers.length });
}
