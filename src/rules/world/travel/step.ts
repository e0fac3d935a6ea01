import { whyPartyIsHeld } from "../../campaign/busy.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { requireHere } from "../../campaign/map/atlas.ts";
import { sideTowards, type Coord } from "../../campaign/map/geometry.ts";
import { membersOf, partyOf, requireMembers } from "../../campaign/party.ts";
import { movesLeft } from "../../character/pace.ts";
import { tireParty } from "../../character/stamina.ts";
import type { Refusal } from "../../core/events.ts";
import { forbid, forbidIf, type Play } from "../../core/play.ts";
import { canBeGiven, freeSlots } from "../../items/slots.ts";
import { walkInto } from "./arrival.ts";
import { wayOut } from "./getting-lost.ts";
import { approachHex } from "./narration.ts";

/** Why the party cannot set out, however many moves it has. */
export function whyCannotTravel(campaign: Campaign): Refusal | undefined {
  // Runes and Corruption can overflow the Slots by themselves, and neither can be put down.
  const laden = membersOf(campaign).find((member) => freeSlots(member) < 0 && member.items.some(canBeGiven));
  return (
    whyPartyIsHeld(campaign) ??
    (laden && { reason: "tooLadenToTravel", who: laden.id, count: -freeSlots(laden) })
  );
}

/** Why the party cannot buy an extra hex with Stamina. */
export function whyCannotPushOn(campaign: Campaign): Refusal | undefined {
  const spent = membersOf(campaign).find(({ stamina }) => stamina.value <= 1);
  return spent && { reason: "tooWearyToPushOn", who: spent.id };
}

function spendMove(play: Play, pushOn: boolean): void {
  const { campaign } = play;
  if (movesLeft(campaign) > 0) {
    partyOf(play).moved += 1;
  } else if (pushOn) {
    forbidIf(play, whyCannotPushOn(campaign));
    tireParty(play, "pushOn");
  } else {
    forbid(play, { reason: "noMovesLeft" });
  }
}

/** Sets out for a neighbouring hex. */
export function step(play: Play, meant: Coord, pushOn = false): void {
  requireHere(play.campaign);
  requireMembers(play);
  forbidIf(play, whyCannotTravel(play.campaign));
  spendMove(play, pushOn);
  leaveFor(play, meant);
}

/** A party that gets lost may come out in another hex. */
export function leaveFor(play: Play, meant: Coord): void {
  const from = requireHere(play.campaign);
  const to = wayOut(play, from, meant);
  const side = sideTowards(from, to);
  if (side && !from.exits.includes(side)) from.exits.push(side);
  // The GM may have overruled a step that was still waiting.
  partyOf(play).narration = null;
  if (play.campaign.settings.narrateFirst) approachHex(play, to);
  else walkInto(play, to);
}
