import type { Id } from "../actor.ts";
import { creatureOf } from "../campaign.ts";
import { refuse, type Play } from "../play.ts";
import type { ItemSpec } from "./item.ts";
import { gainItem, heldItem, liftItem, loseItem, requireRoom, takesSlot } from "./slots.ts";

/** Foes have no Slots to fill. */
function requireRoomFor(play: Play, who: Id, item: ItemSpec): void {
  if (!takesSlot(item)) refuse({ reason: "takesNoSlot" });
  const character = play.campaign.characters[who];
  if (character) requireRoom(play, character);
}

export function takeItem(play: Play, { who, spec }: { who: Id; spec: ItemSpec }): void {
  requireRoomFor(play, who, spec);
  gainItem(play, creatureOf(play.campaign, who), spec);
}

export function dropItem(play: Play, { who, item }: { who: Id; item: Id }): void {
  loseItem(play, creatureOf(play.campaign, who), item);
}

export function giveItem(play: Play, { who, item, to }: { who: Id; item: Id; to: Id }): void {
  const given = liftItem(creatureOf(play.campaign, who), item);
  requireRoomFor(play, to, given);
  // Tokens of one foe carry items with the same ids, so the taker's copy gets its own.
  const id = play.newId();
  creatureOf(play.campaign, to).items.push({ ...given, id });
  play.emit({ type: "handedOver", who, to, item: id });
}

/** Moves an item into the Slot of `onto`, or with null into the last one. */
export function arrangeItem(play: Play, { who, item, onto }: { who: Id; item: Id; onto: Id | null }): void {
  const holder = creatureOf(play.campaign, who);
  const place = onto === null ? holder.items.length : holder.items.indexOf(heldItem(holder, onto));
  holder.items.splice(place, 0, liftItem(holder, item));
}
