import { record } from "../../campaign/chronicle.ts";
import { isPursuit, type Encounter } from "../../campaign/encounter.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { partyHex, requireHex } from "../../campaign/map/atlas.ts";
import { featuresOf, hasWeird, type Feature } from "../../campaign/map/features.ts";
import { isSameHex } from "../../campaign/map/geometry.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { isHeld } from "../../campaign/map/place.ts";
import { nearestSettlement } from "../../campaign/map/sites.ts";
import { partyOf } from "../../campaign/party.ts";
import { openEncounters } from "../../campaign/privacy.ts";
import { partiesAt } from "../../campaign/together.ts";
import type { FightResult } from "../../combat/aftermath/result.ts";
import { FOES } from "../../combat/foes.ts";
import type { Play } from "../../core/play.ts";
import { keysOf } from "../../core/records.ts";
import { ruinSettlement } from "../../trade/founding.ts";
import { endPursuit, settlePursuit } from "../pursuit/contact.ts";
import { discover, moveParty } from "../travel/arrival.ts";
import { losePilgrims } from "../travel/escorts.ts";
import { featureMet } from "./battle.ts";
import { askParty, canBeConfronted, closeEncounter } from "./meeting.ts";
import { settlePlace } from "./places.ts";

function isBeaten({ winner, survivors }: FightResult): boolean {
  return winner === "players" || survivors.length === 0;
}

/** A lair that holds keeps its survivors, and its treasure, for the next attempt. */
function settleLair(play: Play, hex: Hex, lair: Feature<"lair">, result: FightResult): void {
  if (!isBeaten(result)) {
    lair.roster = result.survivors.flatMap((slug) => keysOf(FOES).find((stock) => stock === slug) ?? []);
    lair.occupants = lair.roster.length;
    return;
  }
  lair.state = "cleared";
  delete lair.roster;
  if (result.entrails > 0) lair.entrails = result.entrails;
  if (!lair.dweller) return;
  if (lair.dweller === "serpent") ruinSettlement(play, hex);
  play.emit({ type: "lairCleared", dweller: lair.dweller });
  record(play, "lairCleared", { dweller: lair.dweller });
}

/** The hunt is over once they are beaten or have taken someone in. Otherwise those left keep after the party. */
function afterPursuersFought(play: Play, { id }: Encounter, result: FightResult): void {
  if (isBeaten(result)) return settlePursuit(play, id);
  if (result.ransomed.length > 0 || result.partyLost) return endPursuit(play, id);
  const pursuer = journeyIn(play.campaign).pursuers.find((other) => other.id === id);
  if (pursuer) pursuer.count = result.survivors.length;
}

function settleEncounter(play: Play, encounter: Encounter, result: FightResult): void {
  const hex = partyHex(play.campaign);
  const feature = featureMet(play.campaign, encounter);
  closeEncounter(play, encounter);
  if (isPursuit(encounter.kind)) afterPursuersFought(play, encounter, result);
  // Friendly woodsmen fight only when they are extorted.
  if (encounter.kind === "woodsmen" && encounter.friendly) partyOf(play).plunder += result.loot;
  if (feature?.kind === "wildlife") feature.state = isBeaten(result) ? "gone" : "wild";
  if (hex && feature?.kind === "lair") settleLair(play, hex, feature, result);
  if (hex && encounter.kind === "place") settlePlace(play, hex, result, isBeaten(result));
}

function curseSoil(play: Play, hex: Hex): void {
  if (!hasWeird(hex, "cursed-soil")) hex.features.push({ kind: "weird", weird: "cursed-soil" });
  for (const wildlife of featuresOf(hex, "wildlife")) wildlife.state = "gone";

  play.emit({ type: "soilCursed" });
  record(play, "soilCursed");
}

/** The ransomed wake in the nearest settlement, and whoever got away joins them there. */
function regroup(play: Play, from: Hex): void {
  const nearest = nearestSettlement(play.campaign, from);
  if (!nearest || isSameHex(nearest, from)) return;
  const hex = requireHex(play.campaign, nearest);
  moveParty(play, hex);
  play.emit({ type: "regrouped", place: nearest.name });
  record(play, "regrouped", { place: nearest.name });
  discover(play, hex);
}

/** It comes before anyone meets their fate, so that the story tells of the fight and then of its dead. */
export function recordFight(play: Play, { source, winner, killed }: FightResult): void {
  record(play, `fight.${winner ?? "neither"}`, { foes: source?.group ?? "unknown" });
  if (killed > 0) record(play, "fight.killed", { count: killed });
}

/** What any fight leaves on the map, whether or not it began as an encounter. */
export function afterFight(play: Play, result: FightResult): void {
  losePilgrims(play);
  const encounter = journeyIn(play.campaign).encounters.find(({ id }) => id === result.source?.place);
  if (encounter) settleEncounter(play, encounter, result);

  const hex = partyHex(play.campaign);
  if (!hex) return;
  if (result.cursedSoil) curseSoil(play, hex);
  for (const party of partiesAt(play.campaign, hex)) {
    // Any party here may have met those who are now gone.
    const isOver = ({ kind, feature }: Encounter): boolean =>
      kind === "place" ? !isHeld(hex.place) : feature !== null && !canBeConfronted(hex.features[feature]);
    if (party.encounters.some(isOver)) party.encounters = party.encounters.filter((open) => !isOver(open));
  }
  if (result.ransomed.length > 0) regroup(play, hex);
  if (encounter) play.emit({ type: "backOnTheRoad" });
  for (const open of openEncounters(play.campaign)) askParty(play, open);
}
