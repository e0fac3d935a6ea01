// What comes of a roll on one of the GM's tables.
import { newEncounter, type Encounter } from "../../campaign/encounter.ts";
import { partyHex } from "../../campaign/map/atlas.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import {
  emptyHoard,
  headCount,
  MAX_HOARD_ITEMS,
  newPlace,
  addFoes,
  markHeld,
  type Link,
} from "../../campaign/map/place.ts";
import { membersOf } from "../../campaign/party.ts";
import { homeAt } from "../../campaign/person.ts";
import { privacyOf } from "../../campaign/privacy.ts";
import { tableAt } from "../../campaign/region.ts";
import { shareHoard } from "../../character/gains.ts";
import { MAX_NAME_LENGTH, type Id } from "../../core/actor.ts";
import type { Play } from "../../core/play.ts";
import { MAX_NOTE_LENGTH } from "../notes.ts";
import { drawFrom, type Draw } from "./drawing.ts";
import { meetBand, meetTravelers, openEncounter, recordMeeting } from "./meeting.ts";

type Privacy = Pick<Encounter, "readers">;

function meetPeople(play: Play, people: Id[], { readers }: Privacy): void {
  for (const person of people.flatMap((id) => play.campaign.people[id] ?? [])) {
    if (!readers) Object.assign(person, { met: true, hidden: false });
    play.emit({ type: "tablePersonMet", person: person.id, name: person.name });
  }
}

/** Items are the treasure of any foes who came with them. Rolled in private, they wait for the GM to hand out. */
function meetDraw(play: Play, { words, travelers, foes, hoard, people }: Draw, privacy: Privacy): void {
  for (const said of words) play.emit({ type: "tableSaid", ...said });
  meetPeople(play, people, privacy);
  for (const band of travelers) meetBand(play, band, privacy);
  if (foes.length > 0) {
    const facts = { ...privacy, friendly: false, count: headCount(foes), own: { foes, hoard } };
    const encounter = newEncounter(play.newId(), "foes", facts);
    if (!privacy.readers) recordMeeting(play, encounter);
    openEncounter(play, encounter);
  } else if (!privacy.readers) shareHoard(play, hoard, membersOf(play.campaign));
  else for (const { name } of hoard.items) play.emit({ type: "tableSaid", name, text: "" });
}

/** An encounter from this table. Gives false if it could not be rolled. */
export function meetFromTable(play: Play, table: Link, privacy: Privacy): boolean {
  const draw = drawFrom(play, table, "encounters");
  if (draw) meetDraw(play, draw, privacy);
  return !!draw;
}

/** From the nearest of the GM's tables, or else from the game's. */
export function meetSomeone(play: Play, privacy: Privacy = {}): void {
  const hex = partyHex(play.campaign);
  const table = hex && tableAt(play.campaign, hex, "encounters");
  if (!table || !meetFromTable(play, table, privacy)) meetTravelers(play, privacy);
}

/** The GM's own roll, which obeys the roll mode. Those whom the party walks into are seen by all of it. */
export function rollEncounter(play: Play): void {
  meetSomeone(play, privacyOf(play));
}

/** A feature stays in its hex: words name and describe it, and foes, items and people are its place's. */
export function settleDraw(play: Play, hex: Hex, { words, foes, hoard, people }: Draw): void {
  for (const { name, text } of words) {
    hex.name ||= name.slice(0, MAX_NAME_LENGTH);
    hex.description = [hex.description, text].filter(Boolean).join("\n").slice(0, MAX_NOTE_LENGTH);
  }
  for (const person of people.flatMap((id) => play.campaign.people[id] ?? [])) {
    // Someone who already has a home, or is with a party, is only passing through.
    if (!person.at && !person.settlement && !person.party)
      Object.assign(person, homeAt(play.campaign, { at: hex }));
  }
  if (foes.length === 0 && hoard.items.length === 0) return;
  const place = (hex.place ??= newPlace());
  if (foes.length > 0) markHeld(hex);
  for (const { id, foe, count } of foes) addFoes(place.foes, foe, count, id);
  place.hoard.items = [...place.hoard.items, ...hoard.items].slice(0, MAX_HOARD_ITEMS);
}

/** What a party finds on entering a hex under one of the GM's tables of features. Unguarded items are its own. */
export function findDraw(play: Play, hex: Hex, draw: Draw): void {
  const isGuarded = draw.foes.length > 0;
  settleDraw(play, hex, isGuarded ? draw : { ...draw, hoard: emptyHoard() });
  meetDraw(play, { ...draw, foes: [], hoard: isGuarded ? emptyHoard() : draw.hoard }, {});
}
