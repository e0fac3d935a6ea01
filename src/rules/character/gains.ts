import { freeSlots } from "../items/slots.ts";
import { itemFor } from "../items/stock.ts";
import type { Play } from "../play.ts";
import type { Character } from "./character.ts";

/** Gains are never turned away for want of room: the card says that something must go. */
export function flagOverflow(play: Play, character: Character): void {
  const count = -freeSlots(character);
  if (count > 0) play.emit({ type: "slotsOverflow", who: character.id, count });
}

/** Several of one thing, a Slot each. */
export function gainStock(play: Play, character: Character, slug: string, count: number): void {
  const spec = itemFor(play.campaign, slug);
  const items = Array.from({ length: count }, () => ({ ...spec, id: play.newId() }));
  character.items.push(...items);
  if (items[0]) play.emit({ type: "gathered", who: character.id, item: items[0].id, count, slug });
  flagOverflow(play, character);
}
