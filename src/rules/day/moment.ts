import { fightIn, type Campaign } from "../campaign/campaign.ts";
import { journeyIn } from "../campaign/journey.ts";
import { keyOf } from "../campaign/map/geometry.ts";
import { settlementHere } from "../campaign/settlement.ts";
import { markerOf } from "../combat/engine/accordion.ts";
import { viewBattle } from "../combat/live/muster.ts";

/** `place` is the party's hex and settlement, and whether it waits there for the GM. `turn` is who is up. */
export const MOMENT_PARTS = ["day", "place", "fight", "round", "turn"] as const;
export type MomentPart = (typeof MOMENT_PARTS)[number];

/** When and where the game stands. At another moment, the same click could mean something else. */
export type Moment = Record<MomentPart, string>;

/** What a command depends on unless it says otherwise. Several may act in one step, so the turn is left out. */
export const USUAL_PARTS: readonly MomentPart[] = ["day", "place", "fight", "round"];

export function momentOf(campaign: Campaign): Moment {
  const journey = journeyIn(campaign);
  const fight = fightIn(campaign);
  return {
    day: String(campaign.day),
    place: `${journey.at ? keyOf(journey.at) : ""} ${settlementHere(campaign)?.id ?? ""}${journey.narration ? " waiting" : ""}`,
    fight: fight?.id ?? "",
    round: String(fight?.round ?? 0),
    turn: (fight && markerOf(viewBattle(campaign))?.creature) ?? "",
  };
}

export function partsMoved(
  from: Moment,
  to: Moment,
  among: readonly MomentPart[] = MOMENT_PARTS,
): MomentPart[] {
  return among.filter((part) => from[part] !== to[part]);
}
