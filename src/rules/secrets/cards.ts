import { difference, intersection, uniq, xor } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { keyOf } from "../campaign/map/geometry.ts";
import { partyWith } from "../campaign/party.ts";
import type { GameEvent } from "../core/events.ts";
import { stringsIn } from "../core/records.ts";
import { fightersIn, hiddenFighters, unknownActors } from "./actors.ts";
import { isOutOfSight } from "./fight.ts";
import { knownTo } from "./gate.ts";
import { diceIn, privateRollOf, toldWithout, WHOLE_CARD, type Tale, type Told } from "./told.ts";
import { isReader, type Viewer } from "./viewer.ts";

/** One action, with all its dice, and the campaign on either side of it. */
export interface Deed extends Tale {
  faces: readonly number[];
  before: Campaign;
  after: Campaign;
}

/** What a card keeps, so that it stays as private as it was on the day. */
export interface CardSecrets {
  /** The actors, hexes and private rolls that it names, and that some player did not know of. */
  unseen: string[];
  /** By user, those of the unseen that they did know of. */
  knownBy: Record<string, string[]>;
}

/** The action sets up a fight that this player cannot see, or puts it away. */
function isPreparation(before: Campaign, after: Campaign, viewer: Viewer): boolean {
  const changed = xor(Object.values(before.fights), Object.values(after.fights));
  return changed.length > 0 && changed.every((fight) => isOutOfSight(fight, viewer));
}

const isIn = ({ foes, people, settlements, characters }: Campaign, id: string): boolean =>
  [foes, people, settlements, characters].some((actors) => Object.hasOwn(actors, id));

/** It is no actor, or a party's member who is in no fight, and so cannot be hidden. */
function isOpen(campaign: Campaign, id: string): boolean {
  return !fightersIn(campaign).includes(id) && (!isIn(campaign, id) || !!partyWith(campaign, id));
}

/** Those of the named whom this player knew of neither before the action nor after, or who end it in hiding. */
function secretActors({ events, before, after }: Deed, named: string[], viewer: Viewer): string[] {
  // Most cards name only the party, and what a player knows is slow to work out in a long campaign.
  if (named.every((id) => isOpen(before, id) && isOpen(after, id))) return [];
  const [knew, knows] = [knownTo(before, viewer), knownTo(after, viewer)];
  const [unknownBefore, unknownAfter] = [unknownActors(before, knew), unknownActors(after, knows)];
  const revealed = events.flatMap((event) => (event.type === "fighterRevealed" ? event.who : []));
  const actors = [
    ...unknownBefore.filter((id) => unknownAfter.includes(id) || !isIn(after, id)),
    // A new character has no document yet for Foundry to show, and is made for everyone to see.
    ...unknownAfter.filter((id) => !isIn(before, id) && !after.characters[id]),
    ...hiddenFighters(after, knows),
    ...difference(hiddenFighters(before, knew), fightersIn(after)),
  ];
  return intersection(difference(actors, revealed), named);
}

/** The actors, hexes and rolls that an action names, and that this player must not learn of. */
function secretsIn(deed: Deed, viewer: Viewer): string[] {
  const { events, subject, before, after } = deed;
  if (isPreparation(before, after, viewer)) return [WHOLE_CARD];
  const named = uniq([subject, ...stringsIn(events)]);
  const hexes = events
    .flatMap((event) => ("at" in event ? [event.at] : []))
    .filter((at) => [before, after].every(({ atlas }) => (hexAt(atlas, at)?.sight ?? "hidden") === "hidden"));
  const rolls = events.flatMap(privateRollOf).filter((roll) => !isReader(viewer, roll));
  return uniq([...secretActors(deed, named, viewer), ...hexes.map(keyOf), ...rolls.map(({ name }) => name)]);
}

/** What one player reads on a card. */
export function toldTo(card: Tale & CardSecrets, viewer: Viewer): Told {
  const known = card.knownBy[viewer.id] ?? [];
  const secrets = card.unseen.filter((id) => !known.includes(id) && !viewer.owns(id));
  return toldWithout(card, secrets);
}

export interface GatedCard extends CardSecrets {
  /** The players for whom nothing is left on it, and who must not get it at all. */
  shutOut: string[];
  /** A message has one set of dice for all its readers, so these are the ones that all may see. */
  faces: number[];
  /** What every one of its readers may read. */
  events: GameEvent[];
  /** Some reader must not learn who acted. */
  anonymous: boolean;
}

/** How a card is to be posted to these players. */
export function gateCard(deed: Deed, players: readonly Viewer[]): GatedCard {
  const readings = players.map((player) => ({ id: player.id, secrets: secretsIn(deed, player) }));
  const unseen = uniq(readings.flatMap(({ secrets }) => secrets));
  const shutOut = readings.filter(
    ({ secrets }) => secrets.length > 0 && toldWithout(deed, secrets).events.length === 0,
  );
  const kept = difference(readings, shutOut).flatMap(({ secrets }) => secrets);
  const { events, anonymous } = toldWithout(deed, kept);
  const insiders = readings
    .map(({ id, secrets }) => [id, difference(unseen, secrets)] as const)
    .filter(([, known]) => known.length > 0);
  return {
    unseen,
    knownBy: Object.fromEntries(insiders),
    shutOut: shutOut.map(({ id }) => id),
    faces: kept.length > 0 ? diceIn(events) : [...deed.faces],
    events,
    anonymous,
  };
}
