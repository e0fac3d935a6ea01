import { sortBy } from "es-toolkit";
import type { Id, Named } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import type { Accounts } from "../debt/accounts.ts";
import type { Ledger } from "../debt/ledger.ts";
import { characterOf, partyIn, type Campaign } from "./campaign.ts";
import type { Character } from "./character.ts";
import { newJourney, type Journey } from "./journey.ts";

/** How long a debt may be left alone before the Agents leave. */
export const DAYS_OF_GRACE = 30;

export const MAX_PARTIES = 20;

export interface Party extends Named, Journey {
  id: Id;
  /** Its place among the parties, from 1. When two join, the earlier one goes on. */
  order: number;
  members: Id[];
  /** The member chosen to lead it, or "". */
  leader: Id;
  /** It stays where it is: it meets nothing, and holds up nothing. */
  parked: boolean;
  /** The day on which Agents leave, if anyone still owes. */
  agentsOn: number;
  /** Checked in, and has neither moved on nor slept since. */
  atCollector: boolean;
  /** In use while the party shares one debt. */
  ledger: Ledger;
  /** What it banked while it shared one debt. */
  accounts: Accounts;
}

export function newParty(id: Id, members: Id[], day = 1): Party {
  return {
    id,
    name: "",
    img: "",
    members,
    order: 1,
    leader: "",
    parked: false,
    agentsOn: day + DAYS_OF_GRACE,
    atCollector: false,
    ledger: {},
    accounts: {},
    ...newJourney(),
  };
}

function theLiving({ characters }: Campaign): Character[] {
  return Object.values(characters).filter(({ fate }) => fate === "alive");
}

/** The party, which every living character joins if there was none. */
export function partyOf(play: Play): Party {
  const { campaign } = play;
  const known = partyIn(campaign);
  if (known) return known;
  const id = play.newId();
  const living = theLiving(campaign).map((character) => character.id);
  campaign.focus.party = id;
  return (campaign.parties[id] = newParty(id, living, campaign.day));
}

/** The party that a character is in, whichever the campaign is about. */
export function partyWith({ parties }: Pick<Campaign, "parties">, who: Id): Party | undefined {
  return Object.values(parties).find(({ members }) => members.includes(who));
}

/** In the same order for everyone. */
export function allParties({ parties }: Pick<Campaign, "parties">): Party[] {
  return sortBy(Object.values(parties), ["order", "id"]);
}

export function leaderOf({ leader, members }: Party): Id | undefined {
  return members.includes(leader) ? leader : members[0];
}

export function isMember(campaign: Campaign, who: Id): boolean {
  return partyIn(campaign)?.members.includes(who) ?? false;
}

export function requireMember(campaign: Campaign, who: Id): Character {
  const character = characterOf(campaign, who);
  return isMember(campaign, who) ? character : refuse({ reason: "notMember", who });
}

export function membersOf(campaign: Campaign, party = partyIn(campaign)): Character[] {
  return party?.members.flatMap((id) => campaign.characters[id] ?? []) ?? [];
}

/** For what is shared out, and needs someone to go to. */
export function requireMembers(play: Play): Character[] {
  partyOf(play);
  const members = membersOf(play.campaign);
  return members.length ? members : refuse({ reason: "partyEmpty" });
}

/** A character and whoever is with them. Before there is a party, that is everyone. */
export function companionsOf(campaign: Campaign, character: Character): Character[] {
  if (!partyIn(campaign)) return theLiving(campaign);
  const party = partyWith(campaign, character.id);
  return party ? membersOf(campaign, party) : [character];
}

/** With no more than these left before the Agents leave, the clock is shown as a danger. */
export const DAYS_OF_WARNING = 5;

export function daysUntilAgents(campaign: Campaign, party = partyIn(campaign)): number {
  return party ? Math.max(0, party.agentsOn - campaign.day) : DAYS_OF_GRACE;
}

export function resetDebtClock(play: Play): void {
  partyOf(play).agentsOn = play.campaign.day + DAYS_OF_GRACE;
}

export const SOLO_PARTY = 4;
