import type { Campaign } from "../../campaign/campaign.ts";
import { partyHex, requireHere, requireSpace } from "../../campaign/map/atlas.ts";
import { featuresOf, settlementIn } from "../../campaign/map/features.ts";
import { coordOf, isSameHex, type Coord } from "../../campaign/map/geometry.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { isHeld } from "../../campaign/map/place.ts";
import type { Narration } from "../../campaign/narration.ts";
import { partyOf } from "../../campaign/party.ts";
import { seededDice } from "../../core/dice.ts";
import type { Play } from "../../core/play.ts";
import { canBeConfronted, stirLairs } from "../encounters/meeting.ts";
import { stirPlace } from "../encounters/places.ts";
import { fillHex } from "../land/fill.ts";
import { freshSeed, landAt, landUnseen } from "../land/survey.ts";
import { ENCOUNTER_ON, walkInto } from "./arrival.ts";
import { isEscorted } from "./escorts.ts";

const isOccupied = (hex: Hex): boolean => isHeld(hex.place) || hex.features.some(canBeConfronted);

/** Predators leave a camp alone, and so does whoever holds a settlement. */
export function mayStir(campaign: Campaign): boolean {
  const hex = partyHex(campaign);
  return !!hex && !settlementIn(hex) && (isHeld(hex.place) || featuresOf(hex, "lair").some(canBeConfronted));
}

/** Whoever lives in the party's hex may find its camp. */
export function stirDwellers(play: Play): void {
  stirLairs(play);
  stirPlace(play);
}

/** Rolls a hex out of the players' sight. The party waits for the GM, unless there is nothing new to tell. */
export function approachHex(play: Play, to: Coord): void {
  const { campaign } = play;
  const survey = landUnseen(campaign.atlas, seededDice(freshSeed(play)), campaign.regions);
  const { hex } = landAt(survey, to);
  const die = hex.filled ? survey.dice.d6() : fillHex(survey, hex).die;
  requireSpace(campaign.atlas);
  const party = partyOf(play);
  const hasPursuers = party.pursuers.some(({ at }) => isSameHex(to, at));
  const meets = isOccupied(hex) || hasPursuers || (die >= ENCOUNTER_ON && !isEscorted(campaign));
  if (hex.entered && !meets) return walkInto(play, to, die);

  play.beforeLeaving(play);
  if (party.encounters.length > 0) party.encounters = [];
  party.narration = { to: coordOf(to), night: false, die, seed: freshSeed(play), goal: null };
  play.emit({ type: "narrationBegan" });
}

/** The party waits for the GM to tell how its night went. */
export function holdNight(play: Play): Narration {
  const party = partyOf(play);
  if (party.narration?.night) return party.narration;
  const to = coordOf(requireHere(play.campaign));
  party.narration = { to, night: true, die: ENCOUNTER_ON, seed: freshSeed(play), goal: null };
  play.emit({ type: "narrationBegan", night: true });
  return party.narration;
}

/** Under Narrate first, the GM is the first to learn whether a camp is found, even if it is not. */
export function watchCamp(play: Play): void {
  if (play.campaign.settings.narrateFirst && mayStir(play.campaign)) holdNight(play);
  else stirDwellers(play);
}
