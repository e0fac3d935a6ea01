import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { dwellersOf, unfoundedIn } from "../campaign/map/features.ts";
import {
  hexOfHome,
  holderOf,
  MAX_PEOPLE,
  newPerson,
  personOf,
  POSTS,
  settlementOfHome,
  type Attitude,
  type Home,
  type Person,
  type Post,
} from "../campaign/person.ts";
import { findSettlement, settlementOf, storedSettlement, type Settlement } from "../campaign/settlement.ts";
import type { SettlementSize } from "../campaign/sizes.ts";
import { diceFrom, pickFresh, rollFace } from "../character/faces.ts";
import type { Id } from "../core/actor.ts";
import { rowFor, type D6Table } from "../core/dice.ts";
import { refuse, snapshot, type Play } from "../core/play.ts";
import { lookOfPerson, rollPersonName } from "./names.ts";
import { ROLES, SECRETS, WANTS } from "./tables.ts";

export type PersonFacts = Partial<Omit<Person, "id">>;

const SETTLED_ROLES: Record<SettlementSize, string[]> = {
  thorp: ROLES.country,
  village: ROLES.country,
  town: ROLES.town,
  city: ROLES.town,
  fort: ROLES.fort,
  ruins: ROLES.ruins,
};

const ATTITUDE_TABLE: D6Table<Attitude> = ["hostile", "unsure", "unsure", "unsure", "friendly", "friendly"];

function rolesIn(campaign: Campaign, home: Home): string[] {
  const at = hexOfHome(campaign, home);
  const hex = at ? hexAt(campaign.atlas, at) : undefined;
  const site = findSettlement(campaign, settlementOfHome(campaign, home)) ?? (hex && unfoundedIn(hex));
  if (site) return SETTLED_ROLES[site.size];
  if (dwellersOf(hex).length > 0) return ROLES.lair;
  return hex ? [...ROLES[hex.terrain], ...ROLES.road] : ROLES.road;
}

/**
 * Adds someone who fits their home, and is unlike those there are. `facts` stand in place of what would be
 * rolled. It takes none of the play's dice, and emits nothing.
 */
export function rollPerson(play: Play, home: Home, facts: PersonFacts = {}): Person {
  const id = play.newId();
  const dice = diceFrom(`${id} rolled`);
  const others = Object.values(snapshot(play.campaign.people));
  if (others.length >= MAX_PEOPLE) refuse({ reason: "tooManyPeople", limit: MAX_PEOPLE });
  const used = others.flatMap(({ drawn }) => drawn);
  const draw = (table: string, lines: string[]): string =>
    pickFresh(
      dice,
      lines.map((line) => `${table}.${line}`),
      used,
    );
  const lines = {
    role: draw("role", facts.post ? [facts.post] : rolesIn(play.campaign, home)),
    wants: draw("wants", WANTS),
    secret: draw("secret", SECRETS),
  };
  // The game speaks of a Witch as "she".
  const name = rollPersonName(dice, others, facts.post === "witch" ? "woman" : undefined);
  const rolled = { name, attitude: rowFor(ATTITUDE_TABLE, dice.d6()) };
  const person = { ...home, ...rolled, ...lines, ...facts };
  const drawn = Object.values(lines).filter((line) => Object.values(person).includes(line));
  const made = newPerson(id, { ...person, drawn });
  made.img ||= rollFace(diceFrom(id), "person", lookOfPerson(made.name), others);
  play.campaign.people[id] = made;
  return personOf(play.campaign, id);
}

/** A Representative who works as a Witch or an Innkeeper is one person. */
export function postsIn(place: Settlement): Post[] {
  return POSTS.filter((post) =>
    post === "representative" ? !!place.representative : place.occupations.includes(post),
  );
}

/** A settlement's Representative, Witch or Innkeeper, who is rolled the first time that they are asked for. */
export function keepPerson(play: Play, { settlement, post }: { settlement: Id; post: Post }): Person {
  const place = settlementOf(play.campaign, settlement);
  if (!postsIn(place).includes(post)) refuse({ reason: "postEmpty" });
  const kept = holderOf(play.campaign, settlement, post);
  if (kept) return kept;
  const facts: PersonFacts = { post, met: place.visited, attitude: "unsure" };
  const seat = post === "representative" && storedSettlement(play.campaign, settlement).representative;
  // From now on, a rolled name in the seat means that someone else has taken it.
  if (seat) seat.nameRolled = false;
  return rollPerson(
    play,
    { settlement, at: null },
    seat && seat.name ? { ...facts, name: seat.name } : facts,
  );
}
