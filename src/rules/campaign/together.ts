import type { Id } from "../core/actor.ts";
import { forbid, type Play } from "../core/play.ts";
import { fightIn, type Campaign } from "./campaign.ts";
import { creaturesIn, sourceOf } from "./fight.ts";
import { isSameHex, type Coord } from "./map/geometry.ts";
import { allParties, partyWith, type Party } from "./party.ts";

/** At a table with no map, two parties outside any settlement are taken to be together. */
export function isSamePlace(one: Party, other: Party): boolean {
  const isSameSpot = one.at ? isSameHex(one.at, other.at) : !other.at;
  return isSameSpot && one.settlement === other.settlement;
}

export function partiesAt(campaign: Pick<Campaign, "parties">, hex: Coord): Party[] {
  return allParties(campaign).filter(({ at }) => isSameHex(hex, at));
}

/** The others that a party could join. */
export function partiesBeside(campaign: Campaign, party: Party): Party[] {
  return allParties(campaign).filter((other) => other.id !== party.id && isSamePlace(party, other));
}

/** For giving, helping and fighting together. Someone who is in no party is wherever the table says. */
export function requireTogether(play: Play, among: readonly Id[]): void {
  const [first, ...others] = among.flatMap((who) => {
    const party = partyWith(play.campaign, who);
    return party ? { who, party } : [];
  });
  const away = first && others.find(({ party }) => !isSamePlace(first.party, party));
  if (away) forbid(play, { reason: "apart", who: first.who, to: away.who });
}

/** The party that met the foes of the fight, or else the first with someone in it. */
export function partyInFight(campaign: Campaign): Party | undefined {
  const fight = fightIn(campaign);
  const place = sourceOf(fight)?.place;
  const fighters = fight ? creaturesIn(fight) : [];
  const parties = allParties(campaign);
  return (
    parties.find(({ encounters }) => encounters.some(({ id }) => id === place)) ??
    parties.find(({ members }) => members.some((who) => fighters.includes(who)))
  );
}
