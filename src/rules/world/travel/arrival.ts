import { record } from "../../campaign/chronicle.ts";
import { hexAt, requireHere, requireHex, requireSpace } from "../../campaign/map/atlas.ts";
import { hasWeird, settlementIn, varietyOf } from "../../campaign/map/features.ts";
import { coordOf, keyOf, neighborsOf, sideTowards, type Coord } from "../../campaign/map/geometry.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { shownHex } from "../../campaign/map/sites.ts";
import { partyOf } from "../../campaign/party.ts";
import { tableAt } from "../../campaign/region.ts";
import { tireParty } from "../../character/stamina.ts";
import type { GameEvent } from "../../core/events.ts";
import type { Play } from "../../core/play.ts";
import { isRoadBlocked } from "../../living-points/roads.ts";
import { enterSettlement } from "../../trade/founding.ts";
import { drawFrom } from "../encounters/drawing.ts";
import { meetDwellers } from "../encounters/meeting.ts";
import { findDraw, meetSomeone } from "../encounters/own-tables.ts";
import { reachPlace } from "../encounters/places.ts";
import type { Find } from "../land/feature-tables.ts";
import { FEATURE_ON, fillHex } from "../land/fill.ts";
import { landAt, landInSight, type LandContext } from "../land/survey.ts";
import { meetPursuers } from "../pursuit/contact.ts";
import { advanceEscorts, isEscorted } from "./escorts.ts";
import { crossTrollGround } from "./trolls.ts";
import { weatherAt } from "./weather.ts";

export const ENCOUNTER_ON = 6;

/** Land rolled ahead shows itself as a fresh patch would: the party sees where its terrain runs on. */
function lookAround(play: Play, hex: Hex): void {
  for (const at of neighborsOf(hex)) {
    const next = hexAt(play.campaign.atlas, at);
    if (next?.sight === "hidden" && next.terrain === hex.terrain) next.sight = "glimpsed";
  }
}

/** Moves the party's marker, however it came, and leaves behind all that belonged to the last hex. */
export function moveParty(play: Play, hex: Hex): void {
  play.beforeLeaving(play);
  const party = partyOf(play);
  if (party.at) party.trail[keyOf(party.at)] = coordOf(hex);
  Object.assign(party, {
    at: coordOf(hex),
    cameFrom: null,
    nights: 0,
    gift: false,
    parked: false,
    narration: null,
  });
  if (party.encounters.length > 0) party.encounters = [];
  party.atCollector = false;
  if (!hex.entered) lookAround(play, hex);
  hex.sight = "explored";
}

/** Shows what is in the party's hex. `finds` are the features just rolled, which have dice to show. */
export function discover(play: Play, hex: Hex, finds: readonly Find[] = []): void {
  const first = !hex.entered;
  hex.entered ||= play.campaign.day;
  const known = hex.features.length - finds.length;
  const { name: place, terrain, ...shown } = shownHex(play.campaign, hex);
  // A copy, since entering a settlement replaces its feature with a pointer.
  const features = [...shown.features];
  features.forEach((feature, index) => {
    const faces = finds[index - known]?.faces ?? [];
    play.emit({ type: "featureFound", at: coordOf(hex), index, feature, faces, first });
  });
  enterSettlement(play, hex);

  if (!first) return settlementIn(hex) && record(play, "returned", { place });
  if (hex.place?.icon && place && hex.features.length === 0) record(play, "found.place", { place, terrain });
  else if (hex.features.length === 0) record(play, "crossed", { terrain });
  for (const feature of features) {
    const kind = feature.kind === "lair" && feature.state !== "held" ? "emptyLair" : feature.kind;
    record(play, `found.${kind}`, { place, terrain, ...varietyOf(feature) });
  }
}

function sufferHazards(play: Play, hex: Hex): void {
  if (weatherAt(play, hex)) tireParty(play, "weather");
  if (hasWeird(hex, "battle-site")) tireParty(play, "battleSite");
  if (isRoadBlocked(play.campaign, hex)) tireParty(play, "blockedRoad");
  if (hex.mist) play.emit({ type: "mistEntered" });
}

/**
 * Hex Fill for a hex that a party has reached. Under one of the GM's tables of features it rolls on that, unless the
 * table cannot be rolled. `told` are the events of that roll, which wait until the card has its heading.
 */
export function fillReached(play: Play, survey: LandContext, hex: Hex, die = play.dice.d6()) {
  const table = hex.filled ? undefined : tableAt(play.campaign, hex, "features");
  const told: GameEvent[] = [];
  const draw =
    table && die >= FEATURE_ON && drawFrom({ ...play, emit: (event) => told.push(event) }, table, "features");
  if (draw) hex.filled = true;
  const finds = hex.filled ? [] : fillHex(survey, hex, die).finds;
  const showDraw = (): void => {
    for (const event of told) play.emit(event);
    if (draw) findDraw(play, hex, draw);
  };
  return { die, finds, showDraw };
}

/** Counts one walk between two hexes, so that the map can tell a road from an old trail. */
function wearTrail({ campaign }: Play, from: Coord, to: Coord): void {
  const side = sideTowards(to, from);
  if (!side) return;
  const wear = (requireHex(campaign, to).wear ??= {});
  wear[side] = { times: (wear[side]?.times ?? 0) + 1, day: campaign.day };
}

/** Everything that entering a hex sets off. Give the die of its Hex Fill if that has been rolled ahead. */
export function walkInto(play: Play, at: Coord, fillDie?: number): void {
  const { atlas } = play.campaign;
  const survey = landInSight(atlas, at, play.dice);
  const { hex, patch } = landAt(survey, at);
  const from = coordOf(requireHere(play.campaign));
  moveParty(play, hex);
  partyOf(play).cameFrom = from;
  const known = hex.filled;
  const { die, finds, showDraw } = fillReached(play, survey, hex, fillDie);
  if (!known) requireSpace(atlas);

  const escorted = isEscorted(play.campaign);
  play.emit({
    type: "hexEntered",
    at: coordOf(hex),
    terrain: hex.terrain,
    place: shownHex(play.campaign, hex).name,
    patch,
  });
  play.emit({ type: "hexFilled", die, known, escorted });
  showDraw();
  discover(play, hex, finds);
  sufferHazards(play, hex);
  crossTrollGround(play);
  advanceEscorts(play, settlementIn(hex) !== undefined);
  meetDwellers(play, hex);
  reachPlace(play, hex);
  if (die >= ENCOUNTER_ON && !escorted) meetSomeone(play);
  meetPursuers(play);
  wearTrail(play, from, at);
}
