import type { REMOVAL_COMMANDS } from "../../commands/definitions/removals.ts";
import type { ArgsOf } from "../../commands/send.ts";
import { atlasJournal } from "../../commands/stores/atlas.ts";
import { calendarJournal } from "../../commands/stores/calendar.ts";
import { chronicleJournal } from "../../commands/stores/chronicle.ts";
import { recordsJournal } from "../../commands/stores/records.ts";
import { focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import {
  stakesInAtlas,
  stakesInCalendar,
  stakesInCharacter,
  stakesInChronicle,
  stakesInParty,
  stakesInRecords,
  stakesInSettlement,
  type Stake,
} from "../../rules/keeping/stakes.ts";

export type ProtectedDocument = Actor.Implementation | JournalEntry.Implementation;

type RemovalName = keyof typeof REMOVAL_COMMANDS;

/** The command that deletes a document on purpose, and what the campaign has at stake in that document. */
export interface Removal {
  command: RemovalName;
  args: ArgsOf<RemovalName>;
  stakes: Stake[];
}

function removalOfActor(actor: Actor.Implementation, campaign: Campaign): Removal | undefined {
  const { ref } = actor;
  if (actor.is("settlement"))
    return {
      command: "removeSettlement",
      args: { settlement: ref },
      stakes: stakesInSettlement(campaign, ref),
    };
  if (actor.is("character"))
    return { command: "removeCharacter", args: { who: ref }, stakes: stakesInCharacter(campaign, ref) };
  if (!(ref in campaign.parties)) return undefined;
  const stakes = stakesInParty(focusedOn(campaign, { party: ref }));
  return { command: "removeParty", args: { party: ref }, stakes };
}

export const JOURNALS = [
  { journal: atlasJournal, command: "clearAtlas", stakesIn: stakesInAtlas },
  { journal: calendarJournal, command: "clearCalendar", stakesIn: stakesInCalendar },
  { journal: chronicleJournal, command: "clearChronicle", stakesIn: stakesInChronicle },
  { journal: recordsJournal, command: "clearRecords", stakesIn: stakesInRecords },
] as const;

function removalOfJournal(entry: JournalEntry.Implementation, campaign: Campaign): Removal | undefined {
  return JOURNALS.filter(({ journal }) => journal.inUse() === entry)
    .map(({ command, stakesIn }) => ({ command, args: {}, stakes: stakesIn(campaign) }))
    .find(({ stakes }) => stakes.length > 0);
}

/** Nothing, if the document can simply be deleted. */
export function removalOf(document: ProtectedDocument, campaign: Campaign): Removal | undefined {
  if (document.pack) return undefined;
  const removal =
    document.documentName === "Actor"
      ? removalOfActor(document, campaign)
      : removalOfJournal(document, campaign);
  return removal?.stakes.length ? removal : undefined;
}
