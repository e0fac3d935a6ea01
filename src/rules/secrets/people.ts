import { mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import type { Person } from "../campaign/person.ts";
import { onlyKnown, type Viewer } from "./viewer.ts";

/** A home is unknown until its settlement or its hex is, and how someone fights until they join a party. */
function asKnown({ atlas, settlements }: Campaign, person: Person, viewer: Viewer): Person {
  const { settlement, at, party } = person;
  const knowsSettlement = settlements[settlement]?.visited === true || viewer.sees(settlement);
  return {
    ...person,
    secret: "",
    drawn: [],
    hidden: false,
    settlement: knowsSettlement ? settlement : "",
    at: at && (hexAt(atlas, at)?.sight ?? "hidden") !== "hidden" ? at : null,
    fightsAs: party ? person.fightsAs : "",
    wage: party || person.forHire ? person.wage : 0,
  };
}

/** A player knows those whom a party has met, and any whom the GM has shared with them. Never a secret. */
export function knownPeople(campaign: Campaign, viewer: Viewer): Campaign {
  if (Object.keys(campaign.people).length === 0) return campaign;
  const known = onlyKnown(campaign.people, ({ id, met }) => met || viewer.sees(id));
  return { ...campaign, people: mapValues(known, (person) => asKnown(campaign, person, viewer)) };
}
