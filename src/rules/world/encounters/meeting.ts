import { record } from "../../campaign/chronicle.ts";
import {
  newEncounter,
  requireEncounter,
  TRAVELERS,
  type Encounter,
  type EncounterKind,
  type Traveler,
} from "../../campaign/encounter.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { partyHex, requireHere } from "../../campaign/map/atlas.ts";
import {
  featureChosen,
  settlementIn,
  type Feature,
  type FeatureChoice,
} from "../../campaign/map/features.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { partyOf } from "../../campaign/party.ts";
import { isPrivate } from "../../campaign/privacy.ts";
import type { LairHolder } from "../../campaign/settlement.ts";
import { rollSize, type GroupKind } from "../../combat/groups.ts";
import type { Id } from "../../core/actor.ts";
import { rollDigits, rollSum, rowFor, type Dice, type Rolled } from "../../core/dice.ts";
import { refuse, type Play } from "../../core/play.ts";
import { rollMerchant } from "../../trade/merchant.ts";

export const FRIENDLY_ON = 4;

const TOLLS: Partial<Record<EncounterKind, (dice: Dice) => Rolled>> = {
  bandits: (dice) => rollDigits(dice, 2),
  charlatans: (dice) => rollSum(dice, 4),
};

function countHeads(play: Play, encounter: Encounter, group: GroupKind): void {
  const rolled = rollSize(play.dice, group);
  encounter.count = rolled.total;
  play.emit({ type: "headsCounted", band: encounter.kind, rolled });
}

export function rollReaction(play: Play, encounter: Encounter, dweller?: LairHolder | null): void {
  const die = play.dice.d6();
  encounter.reaction = die;
  encounter.friendly = die >= FRIENDLY_ON;
  play.emit({ type: "reactionRolled", die, friendly: encounter.friendly, ...(dweller && { dweller }) });
}

export function demandToll(play: Play, encounter: Encounter): void {
  const rolled = encounter.friendly && TOLLS[encounter.kind]?.(play.dice);
  if (!rolled) return;
  encounter.toll = rolled.total;
  play.emit({ type: "tollDemanded", band: encounter.kind, rolled });
}

export function askParty(play: Play, encounter: Encounter): void {
  play.emit({ type: "encounterOpen", id: encounter.id, band: encounter.kind, asked: ++encounter.asked });
}

export function openEncounter(play: Play, encounter: Encounter): void {
  partyOf(play).encounters.push(encounter);
  askParty(play, encounter);
}

export function closeEncounter(play: Play, { id }: Encounter): void {
  const party = partyOf(play);
  party.encounters = party.encounters.filter((open) => open.id !== id);
}

export function recordMeeting(play: Play, { friendly, kind }: Encounter): void {
  record(play, friendly ? "met" : "waylaid", { band: kind });
}

export function meetBand(play: Play, kind: Traveler, { readers }: Pick<Encounter, "readers">): void {
  const encounter = newEncounter(play.newId(), kind, readers && { readers });
  // Those whose reaction is uncertain are also counted, since they may fight.
  if (kind === "bandits" || kind === "woodsmen") {
    countHeads(play, encounter, kind);
    rollReaction(play, encounter);
  }
  demandToll(play, encounter);
  if (kind === "merchants") encounter.merchant = rollMerchant(play.dice);
  if (!isPrivate(encounter)) recordMeeting(play, encounter);
  openEncounter(play, encounter);
}

/** Rolls on the table of Travel Encounters. It needs no map. */
export function meetTravelers(play: Play, privacy: Pick<Encounter, "readers"> = {}): void {
  const die = play.dice.d6();
  const band = rowFor(TRAVELERS, die);
  play.emit({ type: "encounterRolled", band, die });
  meetBand(play, band, privacy);
}

export function revealEncounter(play: Play, encounter: Encounter): void {
  if (!isPrivate(encounter)) return;
  delete encounter.readers;
  recordMeeting(play, encounter);
}

/** Puts a private encounter before the party. */
export function showEncounter(play: Play, { id }: { id: Id }): void {
  const encounter = requireEncounter(play.campaign, id);
  if (!isPrivate(encounter)) refuse({ reason: "knownToPlayers" });
  revealEncounter(play, encounter);
  play.emit({ type: "encounterShown", band: encounter.kind });
  askParty(play, encounter);
}

export function isPredator(feature: Feature | undefined): feature is Feature<"wildlife"> {
  if (feature?.kind !== "wildlife" || feature.state === "gone") return false;
  return feature.wildlife === "solitary-predator" || feature.wildlife === "pack-predator";
}

/** Whether a feature holds anyone who can be fought. Trolls cannot. */
export function canBeConfronted(feature: Feature | undefined): boolean {
  return feature?.kind === "lair"
    ? feature.state === "held" && feature.dweller !== "troll"
    : isPredator(feature);
}

/** Those who lair in a settlement have its people to prey on, and roll no reaction. */
function meetLair(play: Play, lair: Feature<"lair">, index: number, reacts: boolean): Encounter {
  const encounter = newEncounter(play.newId(), "lair", { feature: index, count: lair.occupants });
  if (reacts && !settlementIn(partyHex(play.campaign))) rollReaction(play, encounter, lair.dweller);
  return encounter;
}

/** Each night, a lair in the party's hex may find its camp. */
export function stirLairs(play: Play): void {
  partyHex(play.campaign)?.features.forEach((feature, index) => {
    if (feature.kind !== "lair" || !canBeConfronted(feature)) return;
    const encounter = meetLair(play, feature, index, true);
    if (!encounter.friendly) openEncounter(play, encounter);
  });
}

/** Only a party that walks in on them rolls a reaction. One that goes looking has already chosen. */
function meetFeature(play: Play, feature: Feature, index: number, onArrival: boolean): void {
  if (feature.kind === "lair") return openEncounter(play, meetLair(play, feature, index, onArrival));
  if (!isPredator(feature) || (onArrival && feature.state === "peace")) return;
  const encounter = newEncounter(play.newId(), "predators", { feature: index, count: 1 });
  if (feature.wildlife === "pack-predator") countHeads(play, encounter, "pack-predators");
  if (onArrival) rollReaction(play, encounter);
  openEncounter(play, encounter);
}

export function meetDwellers(play: Play, hex: Hex): void {
  hex.features.forEach(
    (feature, index) => canBeConfronted(feature) && meetFeature(play, feature, index, true),
  );
}

/** Goes looking for a lair's occupants or for predators in the party's hex. */
export function confront(play: Play, choice: FeatureChoice): void {
  const index = choice.feature;
  const feature = featureChosen(requireHere(play.campaign), choice);
  if (!canBeConfronted(feature)) refuse({ reason: "featureGone" });
  const open = journeyIn(play.campaign).encounters.find((encounter) => encounter.feature === index);
  if (open) askParty(play, open);
  else meetFeature(play, feature, index, false);
}
