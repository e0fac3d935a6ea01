import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { forbidIf, type Play } from "../core/play.ts";
import { partyIn, type Campaign } from "./campaign.ts";
import { barsTheWay, isFoughtOver } from "./encounter.ts";
import { startedFightWith } from "./fight.ts";
import { journeyIn } from "./journey.ts";
import { openEncounters } from "./privacy.ts";

/**
 * From a fight's first round until its aftermath, those in it have no time for anything else. Otherwise a night's
 * rest or a bed would cheat a survival roll. Unless told who, it asks after the whole party.
 */
export function whyFightBlocks(campaign: Campaign, among?: readonly Id[]): Refusal | undefined {
  const asked = among ?? partyIn(campaign)?.members ?? Object.keys(campaign.characters);
  const busy = asked.some((who) => startedFightWith(campaign, who));
  return busy ? { reason: "fightUnfinished" } : undefined;
}

export function requireNoFight(play: Play, among?: readonly Id[]): void {
  forbidIf(play, whyFightBlocks(play.campaign, among));
}

/** The party has chosen to fight someone whom it met, and the aftermath is still to come. */
export function isFightingEncounter(campaign: Campaign): boolean {
  return journeyIn(campaign).encounters.some((encounter) => isFoughtOver(campaign, encounter));
}

/** What must be dealt with before the party can go on, or sleep. */
export function whyPartyIsHeld(campaign: Campaign): Refusal | undefined {
  if (journeyIn(campaign).narration) return { reason: "gmIsPreparing" };
  if (isFightingEncounter(campaign)) return { reason: "fightUnfinished" };
  const barring = openEncounters(campaign).find(barsTheWay);
  return whyFightBlocks(campaign) ?? (barring && { reason: "wayBarred", band: barring.kind });
}

export function requirePartyFree(play: Play): void {
  forbidIf(play, whyPartyIsHeld(play.campaign));
}
