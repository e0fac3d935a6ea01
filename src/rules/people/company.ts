import type { Party } from "../campaign/party.ts";
import { homeAt, partyOfPerson, settlementOfHome, type Person } from "../campaign/person.ts";
import type { Play } from "../core/play.ts";
import { moveHome } from "./posts.ts";

export function meet(play: Play, person: Person): void {
  if (person.met) return;
  Object.assign(person, { met: true, hidden: false });
  play.emit({ type: "personMet", person: person.id });
}

/** From now on they travel with this party, wherever they were. */
export function bringAlong(play: Play, person: Person, party: Party): void {
  if (person.party === party.id) return;
  meet(play, person);
  person.party = party.id;
  play.emit({ type: "personJoined", person: person.id, party: party.id, wage: person.wage });
}

/** They leave their party and go home. With no home, they live from now on where the party is. */
export function partFrom(play: Play, person: Person): void {
  const party = partyOfPerson(play.campaign, person);
  if (!party) return;
  if (!(person.at || settlementOfHome(play.campaign, person)))
    moveHome(play, person, homeAt(play.campaign, party));
  person.party = "";
  play.emit({ type: "personLeft", person: person.id, party: party.id });
}
