// The GM's changes to the map. Their dice are not the table's and their events name nothing in a hex, so
// that no card can give away a hidden one.
import { isUndefined, omitBy } from "es-toolkit";
import { asParty } from "../campaign/focus.ts";
import { journeyIn } from "../campaign/journey.ts";
import { hexAt, MAX_RADIUS, requireHex, requireSpace } from "../campaign/map/atlas.ts";
import {
  dwellersOf,
  featureChosen,
  settlementIdIn,
  unfoundedIn,
  type FeatureChoice,
  type FeatureKind,
} from "../campaign/map/features.ts";
import { coordOf, hexesAround, ORIGIN, type Coord } from "../campaign/map/geometry.ts";
import type { Hex, Sight } from "../campaign/map/hex.ts";
import { placeName } from "../campaign/map/names.ts";
import { partiesAt } from "../campaign/together.ts";
import { seededDice } from "../core/dice.ts";
import { mergeLines } from "../core/merge-text.ts";
import { refuse, type Play } from "../core/play.ts";
import { enterSettlement } from "../trade/founding.ts";
import { canBeConfronted } from "./encounters/meeting.ts";
import { rollDetails, type Variety } from "./land/feature-tables.ts";
import { fillHex, hasRoomFor, placeFind, rollHex } from "./land/fill.ts";
import { rollLand } from "./land/region.ts";
import { freshSeed, landAt, landUnseen, type LandContext } from "./land/survey.ts";
import { rollPatch } from "./land/terrain-table.ts";
import { dropFeature } from "./upkeep.ts";

function privateSurvey(play: Play): LandContext {
  const { atlas } = play.campaign;
  atlas.seed ||= freshSeed(play);
  return landUnseen(atlas, seededDice(freshSeed(play)), play.campaign.regions);
}

/** A blank hex is given its terrain first. */
export function editAt(play: Play, at: Coord, change: (hex: Hex, survey: LandContext) => void): void {
  const survey = privateSurvey(play);
  const { hex } = landAt(survey, at);
  const before = settlementIdIn(hex);
  change(hex, survey);
  // Those who stand here enter a settlement that was added, and leave one that was removed.
  if (unfoundedIn(hex) || settlementIdIn(hex) !== before) {
    for (const party of partiesAt(play.campaign, hex)) asParty(play, party, () => enterSettlement(play, hex));
  }
  requireSpace(play.campaign.atlas);
  play.emit({ type: "hexChanged", at: coordOf(at) });
}

export function rollRegion(
  play: Play,
  region: { seed: number; radius: number; center?: Coord | undefined },
): void {
  const { atlas } = play.campaign;
  const { seed, radius, center = journeyIn(play.campaign).at ?? ORIGIN } = region;
  if (radius > MAX_RADIUS) refuse({ reason: "regionTooLarge", limit: MAX_RADIUS });
  const unrolled = hexesAround(center, radius)
    .map((at) => hexAt(atlas, at))
    .filter((hex) => !hex?.filled);
  requireSpace(atlas, unrolled.filter((hex) => !hex).length);
  atlas.seed ||= seed;
  rollLand(atlas, { seed, radius, center }, play.campaign.regions);
  play.emit({ type: "regionRolled", count: unrolled.length });
}

/** New terrain and features. The trail and the GM's words stay; a settlement's sheet is kept, off the map. */
export function rerollHex(play: Play, { at }: { at: Coord }): void {
  editAt(play, at, (hex, survey) => {
    while (hex.features.length > 0) dropFeature(play, hex, 0);
    hex.terrain = rollPatch(survey.dice).terrain;
    if (hex.name === placeName(survey.atlas.seed, hex)) hex.name = "";
    fillHex(survey, hex);
  });
}

type Editable = "terrain" | "name" | "description" | "notes" | "mist" | "weather";

/** `was` is the description or the notes that the writer began from. */
export type HexEdit = { at: Coord; was?: string | undefined } & { [Key in Editable]?: Hex[Key] | undefined };

export function editHex(play: Play, { at, was, name, ...changes }: HexEdit): void {
  editAt(play, at, (hex) => {
    const theirs = { description: hex.description, notes: hex.notes };
    Object.assign(hex, omitBy(changes, isUndefined));
    if (name !== undefined) (play.campaign.settlements[settlementIdIn(hex) ?? ""] ?? hex).name = name;
    for (const text of ["description", "notes"] as const)
      if (changes[text] !== undefined) hex[text] = mergeLines(was, changes[text], theirs[text]);
    const mist = hex.features.findIndex((found) => found.kind === "weird" && found.weird === "maze-mist");
    if (changes.mist === false && mist >= 0) dropFeature(play, hex, mist);
  });
}

export function addFeature(play: Play, added: { at: Coord; kind: FeatureKind; variety: Variety }): void {
  editAt(play, added.at, (hex, survey) => {
    const feature = rollDetails(survey.dice, added.kind, added.variety);
    if (!hasRoomFor(hex, feature)) refuse({ reason: "featureTwice" });
    hex.filled = true;
    const settlement = unfoundedIn({ features: [...hex.features, feature] });
    const before = settlement && { size: settlement.size, occupations: [...settlement.occupations] };
    placeFind(survey, hex, { feature, faces: [] });
    if (before && dwellersOf(hex).includes("serpent")) settlement.beforeSerpent ??= before;
  });
}

export function removeFeature(play: Play, { at, ...choice }: FeatureChoice & { at: Coord }): void {
  const removed = featureChosen(requireHex(play.campaign, at), choice);
  const wasSerpent = removed.kind === "lair" && removed.dweller === "serpent";
  editAt(play, at, (hex) => {
    dropFeature(play, hex, choice.feature);
    const settlement = unfoundedIn(hex);
    if (!wasSerpent || !settlement?.beforeSerpent || dwellersOf(hex).includes("serpent")) return;
    Object.assign(settlement, settlement.beforeSerpent);
    delete settlement.beforeSerpent;
  });
}

/** Overrules what was rolled or has happened: how much of a resource is left, who is in a lair, and so on. */
export interface FeatureEdit extends FeatureChoice {
  at: Coord;
  /** A resource's Slots or a lair's occupants. */
  count?: number | undefined;
  /** A lair's occupants or predators are no more, or are back. */
  gone?: boolean | undefined;
  /** A megalith's. */
  rune?: string | undefined;
}

export function editFeature(play: Play, { at, count, gone, rune, ...choice }: FeatureEdit): void {
  const feature = featureChosen(requireHex(play.campaign, at), choice);
  editAt(play, at, () => {
    if (feature.kind === "resource") feature.left = count ?? feature.left;
    if (feature.kind === "weird" && rune) feature.rune = rune;
    if (feature.kind === "wildlife" && gone !== undefined) feature.state = gone ? "gone" : "wild";
    if (feature.kind === "lair" && feature.dweller) {
      if (gone !== undefined) feature.state = gone ? "cleared" : "held";
      if (count !== undefined && count !== feature.occupants) delete feature.roster;
      feature.occupants = Math.max(1, count ?? feature.occupants);
    }
    for (const party of partiesAt(play.campaign, at)) {
      const met = party.encounters.find((open) => open.feature === choice.feature);
      if (!canBeConfronted(feature)) party.encounters = party.encounters.filter((open) => open !== met);
      else if (met && feature.kind === "lair") met.count = feature.occupants;
    }
  });
}

/** Shows hexes to the players or hides them. Whatever is to be shown is rolled first, if it has not been. */
export function setSight(play: Play, { at, sight }: { at: Coord[]; sight: Sight }): void {
  const { atlas } = play.campaign;
  const others = at.filter((hex) => sight === "explored" || partiesAt(play.campaign, hex).length === 0);
  if (others.length === 0) refuse({ reason: "partyHexStaysSeen" });
  const survey = privateSurvey(play);
  const roll: Record<Sight, (hex: Coord) => Hex | undefined> = {
    hidden: (hex) => hexAt(atlas, hex),
    glimpsed: (hex) => landAt(survey, hex).hex,
    explored: (hex) => rollHex(survey, hex),
  };
  const hexes = others.flatMap((hex) => roll[sight](hex) ?? []);
  for (const hex of hexes) hex.sight = sight;
  requireSpace(atlas);
  play.emit({ type: sight === "hidden" ? "hexesHidden" : "hexesShown", count: hexes.length });
}
