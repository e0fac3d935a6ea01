import { requireNoFight } from "../campaign/busy.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { journeyIn } from "../campaign/journey.ts";
import type { Narration } from "../campaign/narration.ts";
import { partyOf } from "../campaign/party.ts";
import { seededDice } from "../core/dice.ts";
import { refuse, snapshot, type Play } from "../core/play.ts";
import { haltShortOf } from "../day/travel.ts";
import { showScouted } from "../places/scouting.ts";
import { freshSeed } from "../world/land/survey.ts";
import { catchUp } from "../world/pursuit/contact.ts";
import { ENCOUNTER_ON, walkInto } from "../world/travel/arrival.ts";
import { mayStir, stirDwellers } from "../world/travel/narration.ts";

function requireNarration(campaign: Campaign): Narration {
  return journeyIn(campaign).narration ?? refuse({ reason: "nothingToShow" });
}

function showNight(play: Play, { die, pursuers = [] }: Narration): void {
  const party = partyOf(play);
  const met = party.encounters.length;
  if (die >= ENCOUNTER_ON) {
    if (mayStir(play.campaign)) stirDwellers(play);
    for (const pursuer of party.pursuers.filter(({ id }) => pursuers.includes(id))) catchUp(play, pursuer);
  }
  if (party.encounters.length === met) play.emit({ type: "campUnseen" });
}

/** The party arrives in the hex as it now is, hears from its scout, or learns how its night went. */
export function showNarration(play: Play): void {
  const narration = snapshot(requireNarration(play.campaign));
  const { to, night, scout, die, seed, goal } = narration;
  requireNoFight(play);
  partyOf(play).narration = null;
  const seeded = { ...play, dice: seededDice(seed) };
  if (scout) showScouted(seeded, to, scout);
  else if (night) showNight(seeded, narration);
  else walkInto(seeded, to, die);
  if (goal) haltShortOf(play, goal);
}

/** Rolls another encounter for the hex, or leaves it with none. */
export function changeNarration(play: Play, { encounter }: { encounter: boolean }): void {
  const narration = requireNarration(play.campaign);
  narration.die = encounter ? ENCOUNTER_ON : Math.min(narration.die, ENCOUNTER_ON - 1);
  if (encounter) narration.seed = freshSeed(play);
}
