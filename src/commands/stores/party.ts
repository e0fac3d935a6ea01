import type { NameAndImage } from "../../data/card.ts";
import { stateOf } from "../../data/format.ts";
import { actorFor, type SwordActor } from "../../documents/actor.ts";
import { systemPath } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { JOURNEY_KEYS, newJourney, type Journey } from "../../rules/campaign/journey.ts";
import { leaderOf, type Party } from "../../rules/campaign/party.ts";
import { givenName } from "../../rules/character/names.ts";
import { MAX_NAME_LENGTH } from "../../rules/core/actor.ts";
import { actorStore, identityOf, type SystemOf } from "./actors.ts";
import type { Writing } from "./store.ts";

export function readParty(actor: SwordActor<"party">): Party {
  return {
    ...stateOf<Omit<SystemOf<Party>, keyof Journey>>(actor.system),
    ...identityOf(actor),
    ...newJourney(),
  };
}

/** The first party has a name of its own. One that splits off goes by its leader. */
function stockOf(party: Party): NameAndImage {
  const leader = party.order > 1 ? actorFor(leaderOf(party) ?? "") : undefined;
  const img = leader?.img ?? systemPath("assets/types/party.svg");
  if (!leader) return { name: t("Party.unnamed"), img };
  const name = givenName(leader.name);
  return { name: t("Parties.ofLeader", { name }).slice(0, MAX_NAME_LENGTH), img };
}

/** The notes of a party that joins another go along with it. */
function carryNotes({ events, changes }: Writing): void {
  for (const event of events.filter((told) => told.type === "partiesJoined")) {
    const [party, other] = [actorFor(event.party), actorFor(event.other)];
    if (party?.is("party") && other?.is("party"))
      changes.set(party, { "system.notes": party.system.notes + other.system.notes });
  }
}

export const partyStore = actorStore({
  type: "party",
  read: readParty,
  all: ({ parties }) => parties,
  keptElsewhere: JOURNEY_KEYS,
  stock: stockOf,
  afterWrite: carryNotes,
});
