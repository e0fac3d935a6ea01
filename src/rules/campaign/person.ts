import { uniq } from "es-toolkit";
import type { Id, Named } from "../core/actor.ts";
import { refuse } from "../core/play.ts";
import type { Campaign } from "./campaign.ts";
import type { Foe } from "./foe.ts";
import { hexAt } from "./map/atlas.ts";
import { settlementIdIn } from "./map/features.ts";
import { coordOf, isSameHex, type Coord } from "./map/geometry.ts";
import type { Party } from "./party.ts";
import { findSettlement, type SettledLand } from "./settlement.ts";

export const ATTITUDES = ["hostile", "unsure", "friendly"] as const;

export type Attitude = (typeof ATTITUDES)[number];

/** Those whom a settlement has before they have an Actor. */
export const POSTS = ["representative", "witch", "innkeeper"] as const;

export type Post = (typeof POSTS)[number];

export const MAX_PEOPLE = 500;

/** For a role or a want. */
export const MAX_LINE_LENGTH = 200;

/** Where someone lives. With neither part, they have no home. */
export interface Home {
  /** The settlement in which they live, or "". */
  settlement: Id;
  /** The hex in which they live, if not in a settlement. It may hold one that nobody has entered yet. */
  at: Coord | null;
}

export const NO_HOME: Home = { settlement: "", at: null };

/** Someone who is neither a character nor a foe. */
export interface Person extends Named, Home {
  id: Id;
  /** The role, wants and secret may each be one of `drawn`, which is put into words when it is saved. */
  role: string;
  wants: string;
  attitude: Attitude;
  /** For the GM alone. */
  secret: string;
  /** The keys of the stock lines that they were rolled with, so that the next person gets others. */
  drawn: string[];
  /** Players know of them. */
  met: boolean;
  /** Entering their home is not enough to meet them. */
  hidden: boolean;
  dead: boolean;
  /** What they are in their settlement. */
  post: Post | null;
  /** The party with which they travel, or "". Read it with `partyOfPerson`. */
  party: Id;
  /** Players may take them along without asking the GM. */
  forHire: boolean;
  /** Coins for each day with a party. */
  wage: number;
  /** The foe that holds their Stamina and arms, or "". */
  fightsAs: Id;
}

export function newPerson(id: Id, facts: Partial<Person> = {}): Person {
  return {
    name: "",
    img: "",
    ...NO_HOME,
    role: "",
    wants: "",
    attitude: "unsure",
    secret: "",
    drawn: [],
    met: false,
    hidden: false,
    dead: false,
    post: null,
    party: "",
    forHire: false,
    wage: 0,
    fightsAs: "",
    ...facts,
    id,
  };
}

export function personOf({ people }: Pick<Campaign, "people">, id: Id): Person {
  return people[id] ?? refuse({ reason: "personGone" });
}

/** The hex of a home, if it is on the atlas. */
export function hexOfHome(land: SettledLand, { settlement, at }: Home): Coord | null {
  return findSettlement(land, settlement)?.hex ?? at;
}

/** The settlement of a home, or "". */
export function settlementOfHome({ atlas, settlements }: SettledLand, { settlement, at }: Home): Id {
  const id = settlement || (at && settlementIdIn(hexAt(atlas, at))) || "";
  return Object.hasOwn(settlements, id) ? id : "";
}

/** A hex, or a party's place, as a home. */
export function homeAt(land: SettledLand, place: { at: Coord | null; settlement?: Id | null }): Home {
  const settlement = settlementOfHome(land, { settlement: place.settlement ?? "", at: place.at });
  return { settlement, at: settlement || !place.at ? null : coordOf(place.at) };
}

export function isSameHome(land: SettledLand, one: Home, other: Home): boolean {
  const [settlement, at] = [settlementOfHome(land, one), hexOfHome(land, one)];
  if (settlement && settlement === settlementOfHome(land, other)) return true;
  return at !== null && isSameHex(at, hexOfHome(land, other));
}

export function partyOfPerson({ parties }: Pick<Campaign, "parties">, person: Person): Party | undefined {
  return person.dead ? undefined : parties[person.party];
}

/** Those who live in a place, and are not away with a party. */
export function peopleAt(campaign: Campaign, home: Home): Person[] {
  const [settlement, at] = [settlementOfHome(campaign, home), hexOfHome(campaign, home)];
  const livesThere = (person: Person): boolean =>
    (settlement !== "" && person.settlement === settlement) || (at !== null && isSameHex(at, person.at));
  return Object.values(campaign.people).filter(
    (person) => livesThere(person) && !person.dead && !partyOfPerson(campaign, person),
  );
}

export function peopleWith({ people }: Pick<Campaign, "people">, { id }: Pick<Party, "id">): Person[] {
  return Object.values(people).filter(({ party, dead }) => party === id && !dead);
}

/** The foes as which a party's people fight beside it. */
export function alliesOf(campaign: Campaign, party: Pick<Party, "id"> | null | undefined): Foe[] {
  // A copy of a person has the same foe.
  const foes = party ? uniq(peopleWith(campaign, party).map(({ fightsAs }) => fightsAs)) : [];
  return foes.flatMap((id) => campaign.foes[id] ?? []);
}

export function holderOf(
  { people }: Pick<Campaign, "people">,
  settlement: Id,
  post: Post,
): Person | undefined {
  return Object.values(people).find((one) => one.post === post && one.settlement === settlement && !one.dead);
}

export function isAlly(campaign: Campaign, foe: Id): boolean {
  return Object.values(campaign.people).some((one) => one.fightsAs === foe && partyOfPerson(campaign, one));
}
