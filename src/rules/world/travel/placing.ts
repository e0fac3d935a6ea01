import { refuse, type Play } from "../../play.ts";
import { isSameHex, type Coord } from "../geometry.ts";
import { requireHere } from "../here.ts";
import { fillHex } from "../land/fill.ts";
import { requireSpace } from "../land/limits.ts";
import { landAt, surveyInSight } from "../land/survey.ts";
import { discover, standIn } from "./arrival.ts";

/** Puts the party down anywhere, at no cost and with no encounter. */
export function placeParty(play: Play, { at }: { at: Coord }): void {
  const { atlas } = play.campaign;
  if (isSameHex(requireHere(play.campaign), at)) refuse({ reason: "alreadyThere" });
  const survey = surveyInSight(atlas, at, play.dice);
  const { hex } = landAt(survey, at);
  standIn(play, hex);
  const finds = hex.filled ? [] : fillHex(survey, hex).finds;
  requireSpace(atlas);
  play.emit({ type: "partyPlaced", place: hex.name });
  discover(play, hex, finds);
}
