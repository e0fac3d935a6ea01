import { minBy } from "es-toolkit";
import { characterOf, partyIn } from "../../../src/rules/campaign/campaign.ts";
import type { Character } from "../../../src/rules/campaign/character.ts";
import { requireHere } from "../../../src/rules/campaign/map/atlas.ts";
import { featuresOf } from "../../../src/rules/campaign/map/features.ts";
import { daysUntilAgents, membersOf, SOLO_PARTY } from "../../../src/rules/campaign/party.ts";
import { hasCollector, offers, type Settlement } from "../../../src/rules/campaign/settlement.ts";
import { MAX_RANK, type Skill } from "../../../src/rules/campaign/skills.ts";
import { pointsLeft } from "../../../src/rules/character/points.ts";
import { canAdvance, nextVocations } from "../../../src/rules/character/vocation.ts";
import { mountOf } from "../../../src/rules/items/arms.ts";
import type { Item } from "../../../src/rules/items/item.ts";
import { canBeGiven, freeSlots } from "../../../src/rules/items/slots.ts";
import { PARCEL } from "../../../src/rules/jobs/parcels.ts";
import { whyTurnedAway } from "../../../src/rules/living-points/standing.ts";
import { captivesToRansom } from "../../../src/rules/trade/services.ts";
import type { Seat } from "../seat.ts";

/** In the order in which points go into them. */
const SKILLS_WANTED: readonly Skill[] = ["haggle", "rhetoric", "hide"];

/** Each advance costs more clicks than it gives by then, so the bots stop at so many. */
const MOST_ADVANCES = 3;

/** The party checks in whenever its clock has run down to this. */
const CHECK_IN_AT = 24;

/** From what is least missed. */
const DROPPED_FIRST: readonly Item["type"][] = [
  "gear",
  "good",
  "captive",
  "rune",
  "weapon",
  "armor",
  "mount",
];

function isForJob(item: Item): boolean {
  return item.slug.startsWith(PARCEL);
}

function makeRoom(seat: Seat, member: Character): void {
  const spare = member.items.filter((item) => canBeGiven(item) && !isForJob(item));
  spare.sort((a, b) => DROPPED_FIRST.indexOf(a.type) - DROPPED_FIRST.indexOf(b.type));
  for (const { id } of spare.slice(0, -freeSlots(member)))
    seat.send("dropItem", { who: member.id, item: id });
}

/** Replaces the dead, and drops what does not fit. */
export function mendParty(seat: Seat): void {
  const count = SOLO_PARTY - membersOf(seat.known).length;
  if (count > 0) seat.send("createRandom", { count });
  for (const member of membersOf(seat.known)) if (freeSlots(member) < 0) makeRoom(seat, member);
}

export function harvestHere(seat: Seat): void {
  const hasRoom = membersOf(seat.known).some((member) => freeSlots(member) > 0);
  if (hasRoom && featuresOf(requireHere(seat.known), "resource").some(({ left }) => left > 0))
    seat.send("harvest", {});
}

/** It takes the cheapest vocation, and leaves behind the new gear, which would only fill Slots. */
function advance(seat: Seat, member: Character): void {
  const [who, carried] = [member.id, member.items.map(({ id }) => id)];
  const vocation = minBy(nextVocations(seat.known, member), ({ tier }) => tier);
  if (!vocation) return;
  seat.send("chooseVocation", { who, slug: vocation.slug });
  const { items, skills } = characterOf(seat.known, who);
  for (const item of [...items]) {
    if (item.type === "gear" && !carried.includes(item.id)) seat.send("dropItem", { who, item: item.id });
  }
  for (const skill of SKILLS_WANTED) {
    const rank = Math.min(MAX_RANK, skills[skill].rank + pointsLeft(characterOf(seat.known, who)));
    if (rank > skills[skill].rank) seat.send("setRank", { who, skill, rank });
  }
}

/** Gems, ransoms, the collector and advances. */
export function settleUp(seat: Seat, here: Settlement): void {
  if (!hasCollector(here)) return;
  const members = membersOf(seat.known);
  for (const { id: who, gems: count } of members) if (count > 0) seat.send("cashGems", { who, count });
  const captors = members.filter((member) => captivesToRansom(seat.known, member, here.id).length > 0);
  if (captors.length > 0)
    seat.send("ransomCaptives", { settlement: here.id, traders: captors.map(({ id }) => id) });
  for (const member of membersOf(seat.known)) {
    if (member.advances < MOST_ADVANCES && canAdvance(seat.known, member)) advance(seat, member);
  }
  if (daysUntilAgents(seat.known) <= CHECK_IN_AT && !partyIn(seat.known)?.atCollector)
    seat.send("checkIn", {});
}

/** Horses treble the party's speed, so every bot buys them where it can. */
export function buyHorses(seat: Seat, here: Settlement): void {
  if (!offers(here, "ostler") || whyTurnedAway(seat.known, here, "ostler")) return;
  const walkers = membersOf(seat.known).filter((member) => !mountOf(member));
  if (walkers.some((member) => freeSlots(member) < 1)) return;
  for (const { id: who } of walkers) seat.send("buyInTown", { settlement: here.id, who, slug: "horse" });
}
