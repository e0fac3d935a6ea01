import type { Id } from "../actor.ts";
import { creatureOf } from "../campaign.ts";
import { isFightingNow } from "../combat/fight.ts";
import { requireUnthrown, spendAction } from "../combat/live/turns.ts";
import { requireTimeToDress } from "../combat/respite.ts";
import { forbid, refuse, type Play } from "../play.ts";
import { armorWorn, weaponInHand } from "./arms.ts";
import type { ItemSpec } from "./item.ts";
import { isMemorised } from "./runes.ts";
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
  const dropped = loseItem(play, creatureOf(play.campaign, who), item);
  if (isMemorised(dropped)) forbid(play, { reason: "carvedInMind", item });
}

/** What a foe hands over is the GM's doing, such as loot, and costs it no action. */
export function giveItem(play: Play, { who, item, to }: { who: Id; item: Id; to: Id }): void {
  const given = liftItem(creatureOf(play.campaign, who), item);
  if (isMemorised(given)) forbid(play, { reason: "carvedInMind", item });
  requireRoomFor(play, to, given);
  // Tokens of one foe carry items with the same ids, so the taker's copy gets its own.
  const id = play.newId();
  creatureOf(play.campaign, to).items.push({ ...given, id });
  play.emit({ type: "handedOver", who, to, item: id });
  if (!play.campaign.characters[who]) return;
  requireUnthrown(play.campaign, who, item);
  spendAction(play, who);
}

/** Moves an item into the Slot of `onto`, or with null into the last one. */
export function arrangeItem(play: Play, { who, item, onto }: { who: Id; item: Id; onto: Id | null }): void {
  const holder = creatureOf(play.campaign, who);
  const [weapon, armor] = [weaponInHand(holder), armorWorn(holder)];
  const place = onto === null ? holder.items.length : holder.items.indexOf(heldItem(holder, onto));
  holder.items.splice(place, 0, liftItem(holder, item));
  // The earliest Slots decide what is worn and held, and a fighter cannot change those for free.
  if (armorWorn(holder)?.id !== armor?.id) requireTimeToDress(play, holder);
  if (weapon && weaponInHand(holder)?.id !== weapon.id && isFightingNow(play.campaign, who))
    holder.readied = weapon.id;
}
