import { isFightingEncounter } from "../../campaign/busy.ts";
import { requireHere, requireSpace } from "../../campaign/map/atlas.ts";
import { isSameHex, type Coord } from "../../campaign/map/geometry.ts";
import { shownHex } from "../../campaign/map/sites.ts";
import { forbid, refuse, type Play } from "../../core/play.ts";
import { landAt, landInSight } from "../land/survey.ts";
import { discover, fillReached, moveParty } from "./arrival.ts";

/** Puts the party down anywhere, at no cost and with no encounter. */
export function placeParty(play: Play, { at }: { at: Coord }): void {
  const { atlas } = play.campaign;
  if (isSameHex(requireHere(play.campaign), at)) refuse({ reason: "alreadyThere" });
  // The aftermath would no longer find the lair or the place that was fought for.
  if (isFightingEncounter(play.campaign)) forbid(play, { reason: "fightUnfinished" });
  const survey = landInSight(atlas, at, play.dice);
  const { hex } = landAt(survey, at);
  moveParty(play, hex);
  const fill = hex.filled ? undefined : fillReached(play, survey, hex);
  requireSpace(atlas);
  play.emit({ type: "partyPlaced", place: shownHex(play.campaign, hex).name });
  fill?.showDraw();
  discover(play, hex, fill?.finds);
}
