import { focusedOn, partyIn } from "../campaign/campaign.ts";
import { membersOf } from "../campaign/party.ts";
import { homeAt, partyOfPerson, peopleAt, personOf, type Person } from "../campaign/person.ts";
import { partiesBeside } from "../campaign/together.ts";
import { isInTrollLair, restoreStamina } from "../character/stamina.ts";
import { lives } from "../combat/aftermath/plan.ts";
import { happened, type GameEvent } from "../core/events.ts";
import { snapshot, type Follower, type Play } from "../core/play.ts";
import { bringAlong, meet, partFrom } from "./company.ts";
import { die } from "./editing.ts";
import { payWage } from "./hiring.ts";
import { leavePost, seatOf } from "./posts.ts";

/** After one of these, a party is somewhere new. */
export const ARRIVALS: readonly GameEvent["type"][] = [
  "hexEntered",
  "settlementEntered",
  "journeyBegun",
  "partyPlaced",
  "regrouped",
  "turnedBack",
];

/** In each hex of a journey, and where it ends. */
function meetResidents(play: Play, events: readonly GameEvent[]): void {
  const { campaign } = play;
  const party = partyIn(campaign);
  if (!party || !happened(events, ...ARRIVALS)) return;
  const passed = events.flatMap((event) => (event.type === "hexEntered" ? { at: event.at } : []));
  const world = snapshot(campaign);
  for (const place of [...passed, party]) {
    for (const { id, hidden } of peopleAt(world, homeAt(world, place)))
      if (!hidden) meet(play, personOf(campaign, id));
  }
}

/** Wages, and a night's rest. Someone whose party has no members left joins one beside it, or goes home. */
function passNights(play: Play, person: Person, nights: number): void {
  const { campaign } = play;
  const own = partyOfPerson(campaign, person);
  if (!own) return;
  const party = [own, ...partiesBeside(campaign, own)].find((one) => membersOf(campaign, one).length > 0);
  if (!party) return partFrom(play, person);
  bringAlong(play, person, party);
  payWage(play, person, party, nights);
  const foe = campaign.foes[person.fightsAs];
  const isHaunted = isInTrollLair(focusedOn(campaign, { party: party.id }), party.members[0] ?? "");
  if (foe && !isHaunted) restoreStamina(play, foe, nights);
}

/** Only once the fight is closed, so that the preview of its aftermath is the same for everyone. */
function fallenIn(events: readonly GameEvent[]): string[] {
  if (!happened(events, "fightClosed")) return [];
  return events.flatMap((event) => (event.type === "lotMet" && !lives(event.lot) ? event.who : []));
}

export const followPeople: Follower = (play, events) => {
  const people = Object.values(snapshot(play.campaign.people));
  if (people.length === 0) return;
  const nights = events.filter(({ type }) => type === "dayEnded").length;
  const joined = events.find((event) => event.type === "partiesJoined");
  const fallen = fallenIn(events);
  for (const was of people) {
    const person = (): Person => personOf(play.campaign, was.id);
    if (joined?.other === was.party) person().party = joined.party;
    if (!was.dead && fallen.includes(was.fightsAs)) die(play, person());
    if (nights > 0 && was.party) passNights(play, person(), nights);
    if (seatOf(play, was)?.nameRolled) leavePost(play, person());
  }
  meetResidents(play, events);
};
