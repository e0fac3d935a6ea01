import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { partyWith } from "../campaign/party.ts";
import type { Settlement } from "../campaign/settlement.ts";
import { restoreStamina } from "../character/stamina.ts";
import type { Play } from "../core/play.ts";
import { friendsServeAs } from "../living-points/standing.ts";

export const INN_PRICE = 20;

export function bedPrice(campaign: Campaign, place: Settlement): number {
  return friendsServeAs(campaign, place, "innkeeper") ? 0 : INN_PRICE;
}

const NIGHTS_REST = 1;

/** A bed is for one night, and is no use to someone who has left the settlement. */
export function hasBed(campaign: Campaign, { id, bed }: Character): boolean {
  return bed?.day === campaign.day && bed.settlement === partyWith(campaign, id)?.settlement;
}

/** Nobody pays twice, or for what any night would restore. Only a party's members rest at night. */
export function needsBed(campaign: Campaign, character: Character): boolean {
  const { value, max } = character.stamina;
  return max - value > NIGHTS_REST && !!partyWith(campaign, character.id) && !hasBed(campaign, character);
}

/** One character's rest for the night: 1 Stamina, or all of it in a bed. */
export function restForNight(play: Play, sleeper: Character): void {
  const inBed = hasBed(play.campaign, sleeper);
  if (inBed) play.restOn(sleeper.id, "bed");
  restoreStamina(play, sleeper, inBed ? sleeper.stamina.max : NIGHTS_REST);
}
