import { requireMembers } from "../../character/party.ts";
import { pickOne, recordedDice } from "../../dice.ts";
import { refuse, type Play } from "../../play.ts";
import { hasCollector, settlementHere } from "../../trade/settlement.ts";
import { SETTLEMENT_SIZES } from "../../trade/sizes.ts";
import { hexAt } from "../atlas.ts";
import { record } from "../chronicle.ts";
import { coordOf, ORIGIN } from "../geometry.ts";
import type { Hex } from "../hex.ts";
import { rollDetails, type Find } from "../land/feature-tables.ts";
import { placeFind } from "../land/fill.ts";
import { freshSeed } from "../land/fresh-seed.ts";
import { landAt, layTerrain, surveyInSight, type Survey } from "../land/survey.ts";
import { siteOf } from "../sites.ts";
import { discover, standIn } from "./arrival.ts";
import { requireNoBusiness } from "./step.ts";

/** Debtors set out from somewhere with a collector. */
const HOME_SIZES = SETTLEMENT_SIZES.filter((size) => size !== "ruins");

/** A patch's size on the average roll. */
const HOME_PATCH = 7;

/** The settlement that the party is already in becomes the map's first. Failing that, one is rolled. */
function foundHome(play: Play, survey: Survey, hex: Hex): Find[] {
  const written = settlementHere(play.campaign);
  const site = siteOf(hex);
  if (!written && site && hasCollector(site)) return [];

  const dice = recordedDice(play.dice);
  const { size, occupations } = written ?? rollDetails(dice, "settlement", pickOne(dice, HOME_SIZES));
  const find: Find = {
    feature: { kind: "settlement", size, occupations: [...occupations] },
    faces: dice.faces,
  };
  Object.assign(hex, { features: [], filled: true, mist: false, name: written?.name ?? hex.name });
  if (written) {
    written.hex = coordOf(hex);
    hex.terrain = written.terrain;
  }
  placeFind(survey, hex, find);
  return [find];
}

export function beginJourney(play: Play): void {
  const { atlas } = play.campaign;
  if (atlas.at) refuse({ reason: "journeyUnderWay" });
  requireMembers(play);
  requireNoBusiness(play);
  atlas.seed ||= freshSeed(play);
  const survey = surveyInSight(atlas, ORIGIN, play.dice);
  const written = settlementHere(play.campaign);
  if (written && !hexAt(atlas, ORIGIN)) layTerrain(survey, ORIGIN, written.terrain, HOME_PATCH);
  const { hex, patch } = landAt(survey, ORIGIN);
  const finds = foundHome(play, survey, hex);

  standIn(play, hex);
  for (const pursuer of atlas.pursuers) Object.assign(pursuer, { home: coordOf(hex), at: coordOf(hex) });
  play.emit({ type: "journeyBegun", place: hex.name });
  play.emit({ type: "hexEntered", at: coordOf(hex), terrain: hex.terrain, place: hex.name, patch });
  record(play, "journeyBegun");
  discover(play, hex, finds);
}
