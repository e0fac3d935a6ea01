import { isFightingEncounter, whyFightBlocks } from "../../campaign/busy.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { barsTheWay, isHoldingGround } from "../../campaign/encounter.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { hexAt, requireHere } from "../../campaign/map/atlas.ts";
import { HEX_SIDES, neighborOn, neighborsOf, type Coord } from "../../campaign/map/geometry.ts";
import { partyOf } from "../../campaign/party.ts";
import { openEncounters } from "../../campaign/privacy.ts";
import { movesLeft } from "../../character/pace.ts";
import type { Refusal } from "../../core/events.ts";
import { forbidIf, type Play } from "../../core/play.ts";
import { leaveFor } from "./step.ts";

/** A party that did not walk in goes to an explored hex if there is one. */
function wayBack(campaign: Campaign): Coord {
  const here = requireHere(campaign);
  const explored = neighborsOf(here).find((at) => hexAt(campaign.atlas, at)?.sight === "explored");
  return journeyIn(campaign).cameFrom ?? explored ?? neighborOn(here, HEX_SIDES[0]);
}

/** Turning back from a lair is no way out of a toll, a seizure or a fight. */
export function whyCannotTurnBack(campaign: Campaign): Refusal | undefined {
  if (isFightingEncounter(campaign)) return { reason: "fightUnfinished" };
  const other = openEncounters(campaign).find((met) => !isHoldingGround(met.kind) && barsTheWay(met));
  return whyFightBlocks(campaign) ?? (other && { reason: "wayBarred", band: other.kind });
}

/** The party leaves by the way that it came, and loses the rest of the day's moves, its Ride test included. */
export function retraceStep(play: Play): void {
  const { campaign } = play;
  forbidIf(play, whyCannotTurnBack(campaign));
  const party = partyOf(play);
  party.moved += movesLeft(campaign);
  party.ridden ??= 0;
  play.emit({ type: "turnedBack" });
  leaveFor(play, wayBack(campaign));
}
