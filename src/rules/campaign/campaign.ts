import type { Id } from "../core/actor.ts";
import { refuse } from "../core/play.ts";
import { recordOf } from "../core/records.ts";
import { RULE_SETTINGS, type Settings } from "../core/settings.ts";
import type { Question } from "../day/oracle.ts";
import type { ItemSpec } from "../items/item.ts";
import type { Character } from "./character.ts";
import { emptyChronicle, type Chronicle } from "./chronicle.ts";
import type { Fight } from "./fight.ts";
import type { Foe } from "./foe.ts";
import type { Job } from "./job.ts";
import { emptyAtlas, type Atlas } from "./map/atlas.ts";
import type { News } from "./news.ts";
import type { OwnTables } from "./own-table.ts";
import type { Party } from "./party.ts";
import type { Person } from "./person.ts";
import type { Proposal } from "./proposal.ts";
import type { Region } from "./region.ts";
import type { Rumor } from "./rumor.ts";
import type { StoredSettlement } from "./settlement.ts";

/** The ids of the party and the fight that a rule or a window is about. Either is "" if there is none. */
export interface Focus {
  party: Id;
  fight: Id;
}

/** What must be remembered between one rolled job or rumor and the next. */
export interface Work {
  /** The last sentence used of each subject, so that all of them are used before one comes again. */
  told?: Record<string, number>;
  /** The settlements in which news has been asked for since a party last came in. */
  asked?: Record<Id, true>;
  /** By party, the last day on which it came upon anyone, or into a settlement. */
  metOn?: Record<Id, number>;
}

/** Everything that the rules know, as plain JSON. */
export interface Campaign {
  settings: Settings;
  /** The GM's own items, by slug. They stand beside the stock ones, or in their place. */
  homebrew: Record<string, ItemSpec>;
  /** Those of the GM's items that are on offer nowhere, though a pack may hold one. */
  drafts: Record<string, ItemSpec>;
  characters: Record<Id, Character>;
  foes: Record<Id, Foe>;
  day: number;
  /** What the Oracle has been asked. */
  questions: Record<Id, Question>;
  parties: Record<Id, Party>;
  fights: Record<Id, Fight>;
  /** No part of the world: each reader has its own. */
  focus: Focus;
  settlements: Record<Id, StoredSettlement>;
  atlas: Atlas;
  chronicle: Chronicle;
  people: Record<Id, Person>;
  jobs: Record<Id, Job>;
  rumors: Record<Id, Rumor>;
  regions: Record<Id, Region>;
  /** The GM's RollTables that the regions point to. Only a command is given them. */
  tables: OwnTables;
  proposals: Record<Id, Proposal>;
  news: Record<Id, News>;
  work: Work;
}

export function emptyCampaign(): Campaign {
  return {
    settings: recordOf(RULE_SETTINGS, () => false),
    homebrew: {},
    drafts: {},
    characters: {},
    foes: {},
    day: 1,
    questions: {},
    parties: {},
    fights: {},
    focus: { party: "", fight: "" },
    settlements: {},
    atlas: emptyAtlas(),
    chronicle: emptyChronicle(),
    people: {},
    jobs: {},
    rumors: {},
    regions: {},
    tables: {},
    proposals: {},
    news: {},
    work: {},
  };
}

export function characterOf(campaign: Campaign, id: Id): Character {
  return campaign.characters[id] ?? refuse({ reason: "actorGone" });
}

/** A character or a foe. */
export function findCreature({ characters, foes }: Campaign, id: Id): Character | Foe | undefined {
  return characters[id] ?? foes[id];
}

export function creatureOf(campaign: Campaign, id: Id): Character | Foe {
  return findCreature(campaign, id) ?? refuse({ reason: "actorGone" });
}

export function partyIn({ parties, focus }: Pick<Campaign, "parties" | "focus">): Party | null {
  return parties[focus.party] ?? null;
}

export function fightIn({ fights, focus }: Campaign): Fight | null {
  return fights[focus.fight] ?? null;
}

/** The same campaign, about another party or fight. It is for reading only. */
export function focusedOn(campaign: Campaign, focus: Partial<Focus>): Campaign {
  const was = campaign.focus;
  const { party = was.party, fight = was.fight } = focus;
  // A copy of a rule's draft is slow to make.
  return party === was.party && fight === was.fight ? campaign : { ...campaign, focus: { party, fight } };
}
