// What the GM puts on a hex, and takes off it.
import { isEqual } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { isFoughtOver } from "../campaign/encounter.ts";
import type { Foe } from "../campaign/foe.ts";
import { asParty } from "../campaign/focus.ts";
import { journeyIn } from "../campaign/journey.ts";
import { hexAt, requireHex } from "../campaign/map/atlas.ts";
import { isSameHex, type Coord } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import {
  addFoes,
  emptyHoard,
  headCount,
  isEmptyHoard,
  isHeld,
  markHeld,
  MAX_HOARD_ITEMS,
  MAX_PLACE_FOES,
  MAX_PLACE_PAGES,
  newPlace,
  type Link,
  type Place,
  type PlaceIcon,
} from "../campaign/map/place.ts";
import { requireMembers } from "../campaign/party.ts";
import { homeAt, NO_HOME, peopleAt, personOf } from "../campaign/person.ts";
import { partiesAt } from "../campaign/together.ts";
import { shareHoard } from "../character/gains.ts";
import type { Id } from "../core/actor.ts";
import { refuse, snapshot, type Play } from "../core/play.ts";
import type { ItemSpec } from "../items/item.ts";
import { canBeGiven } from "../items/slots.ts";
import { editAt } from "../world/editing.ts";

function isFoughtFor(campaign: Campaign, at: Coord): boolean {
  return partiesAt(campaign, at)
    .flatMap(({ encounters }) => encounters)
    .some((encounter) => encounter.kind === "place" && isFoughtOver(campaign, encounter));
}

/** Those who have met its foes are told how many there now are, or that none are left. */
function updateMeetings({ campaign }: Play, at: Coord, place: Place): void {
  for (const party of partiesAt(campaign, at)) {
    const met = party.encounters.find(({ kind }) => kind === "place");
    if (!met || isFoughtOver(campaign, met)) continue;
    if (isHeld(place)) met.count = headCount(place.foes);
    else party.encounters = party.encounters.filter(({ id }) => id !== met.id);
  }
}

/** A hex that the GM has stocked gets no feature from the dice. One with nothing left on it is no place. */
function editPlace(play: Play, at: Coord, change: (place: Place, hex: Hex) => void): void {
  editAt(play, at, (hex) => {
    hex.place ??= newPlace();
    hex.filled = true;
    change(hex.place, hex);
    updateMeetings(play, at, hex.place);
    if (isEqual(snapshot(hex.place), newPlace())) delete hex.place;
  });
}

function requireRoomForFoes(count: number): void {
  if (count > MAX_PLACE_FOES) refuse({ reason: "placeFull", limit: MAX_PLACE_FOES });
}

export function stockFoe(play: Play, { at, foe }: { at: Coord; foe: Foe }): void {
  editPlace(play, at, (place, hex) => {
    markHeld(hex);
    requireRoomForFoes(headCount(place.foes) + 1);
    addFoes(place.foes, foe, 1, play.newId());
  });
}

export interface RowEdit {
  at: Coord;
  row: Id;
  /** So many more, or fewer. A step rather than a total, so that quick clicks all count. */
  more?: number | undefined;
  boss?: boolean | undefined;
  name?: string | undefined;
}

/** A place has one boss, who is one foe: made of a row of several, they get a row of their own. */
export function editFoes(play: Play, { at, row: id, more = 0, boss, name }: RowEdit): void {
  editPlace(play, at, (place) => {
    let row = place.foes.find((one) => one.id === id) ?? refuse({ reason: "stockGone" });
    row.count = Math.max(1, row.count + more);
    requireRoomForFoes(headCount(place.foes));
    if (boss) {
      for (const other of place.foes) other.boss = false;
      const others = place.foes.filter((other) => other !== row || other.count > 1);
      if (row.count > 1) {
        row.count -= 1;
        row = { ...snapshot(row), id: play.newId(), count: 1 };
      }
      place.foes = [row, ...others];
    }
    row.boss = (boss ?? row.boss) && row.count === 1;
    if (name !== undefined) row.name = name === row.foe.name ? "" : name;
  });
}

export function stockItem(play: Play, { at, item }: { at: Coord; item: ItemSpec }): void {
  if (!canBeGiven(item)) refuse({ reason: "notPlaceTreasure" });
  editPlace(play, at, ({ hoard }) => {
    if (hoard.items.length >= MAX_HOARD_ITEMS) refuse({ reason: "hoardFull", limit: MAX_HOARD_ITEMS });
    hoard.items.push({ ...item, id: play.newId() });
  });
}

export function stockPage(play: Play, { at, link }: { at: Coord; link: Link }): void {
  editPlace(play, at, ({ pages }) => {
    if (pages.some(({ uuid }) => uuid === link.uuid)) return;
    if (pages.length >= MAX_PLACE_PAGES) refuse({ reason: "pagesFull", limit: MAX_PLACE_PAGES });
    pages.push(link);
  });
}

export function stockScene(play: Play, { at, link }: { at: Coord; link: Link }): void {
  editPlace(play, at, (place) => void (place.scene = link));
}

/** The hex becomes their home. */
export function stockPerson(play: Play, { at, person }: { at: Coord; person: Id }): void {
  const { campaign } = play;
  editAt(play, at, () => Object.assign(personOf(campaign, person), homeAt(campaign, { at })));
}

export interface PlaceEdit {
  at: Coord;
  icon?: PlaceIcon | null | undefined;
  coins?: number | undefined;
  gems?: number | undefined;
  beaten?: boolean | undefined;
}

export function setPlace(play: Play, { at, icon, coins, gems, beaten }: PlaceEdit): void {
  editPlace(play, at, (place) => {
    if (icon !== undefined) place.icon = icon;
    place.hoard.coins = coins ?? place.hoard.coins;
    place.hoard.gems = gems ?? place.hoard.gems;
    if (beaten === undefined || beaten === place.beaten) return;
    if (isFoughtFor(play.campaign, at)) refuse({ reason: "placeInFight" });
    place.beaten = beaten;
  });
}

/** `thing` is the id of a row of foes, an item or a person, or the uuid of a page or the scene. */
export function unstock(play: Play, { at, thing }: { at: Coord; thing: string }): void {
  const { campaign } = play;
  const person = peopleAt(campaign, homeAt(campaign, { at })).find(({ id }) => id === thing);
  if (person) return editAt(play, at, () => Object.assign(person, NO_HOME));
  editPlace(play, at, (place) => {
    const before = snapshot(place);
    place.foes = before.foes.filter(({ id }) => id !== thing);
    place.hoard.items = before.hoard.items.filter(({ id }) => id !== thing);
    place.pages = before.pages.filter(({ uuid }) => uuid !== thing);
    if (place.scene?.uuid === thing) place.scene = null;
    if (isEqual(before, snapshot(place))) refuse({ reason: "stockGone" });
  });
}

/** The GM hands a place's treasure to the party that is there, or else to the one in view. */
export function giveHoard(play: Play, { at }: { at: Coord }): void {
  const { place } = requireHex(play.campaign, at);
  if (!place || isEmptyHoard(place.hoard)) refuse({ reason: "hoardEmpty" });
  // Its aftermath may be about to give the same.
  if (isFoughtFor(play.campaign, at)) refuse({ reason: "placeInFight" });
  const [finders] = partiesAt(play.campaign, at);
  const isHere = !finders || isSameHex(at, journeyIn(play.campaign).at);
  const give = (): void => shareHoard(play, place.hoard, requireMembers(play));
  if (isHere) give();
  else asParty(play, finders, give);
  place.hoard = emptyHoard();
}

/** What a place calls the foe or the item that it copied from this document. */
export function nameFrom({ atlas }: Campaign, at: Coord, uuid: string): string {
  const { foes, hoard } = hexAt(atlas, at)?.place ?? newPlace();
  return (
    [...foes.map(({ foe }) => foe), ...hoard.items].find(
      ({ id, origin }) => origin === uuid || uuid.endsWith(id),
    )?.name ?? ""
  );
}
