import { clamp, maxBy } from "es-toolkit";
import type { Character } from "../campaign/character.ts";
import { isEmptyHoard, type Hoard } from "../campaign/map/place.ts";
import { companionsOf } from "../campaign/party.ts";
import { snapshot, type Play } from "../core/play.ts";
import { splitGems } from "../debt/gems.ts";
import { splitDebt } from "../debt/ledger.ts";
import type { ItemSpec } from "../items/item.ts";
import { freeSlots, gainItem } from "../items/slots.ts";
import { itemFor } from "../items/stock.ts";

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

/** Companions with free Slots carry what the finder has no room for. The rest stays with the finder. */
export function shareStock(play: Play, finder: Character, slug: string, count: number): void {
  let spare = Math.max(0, count - Math.max(0, freeSlots(finder)));
  let kept = count;
  const loads = companionsOf(play.campaign, finder).map((carrier) => {
    const load = clamp(freeSlots(carrier), 0, carrier.id === finder.id ? 0 : spare);
    spare -= load;
    kept -= load;
    return { carrier, load };
  });
  for (const { carrier, load } of [{ carrier: finder, load: kept }, ...loads]) {
    if (load > 0) gainStock(play, carrier, slug, load);
  }
}

/** Each goes to the carrier with the most room. */
export function shareItems(play: Play, carriers: readonly Character[], items: readonly ItemSpec[]): void {
  const laden = new Set<Character>();
  for (const item of items) {
    const carrier = maxBy(carriers, freeSlots);
    if (!carrier) break;
    gainItem(play, carrier, item);
    laden.add(carrier);
  }
  for (const carrier of laden) flagOverflow(play, carrier);
}

/** Coins and gems are shared out `among` some, and the items among the `carriers`. */
export function shareHoard(play: Play, hoard: Hoard, among: Character[], carriers = among): void {
  if (isEmptyHoard(hoard)) return;
  const { coins, gems, items } = snapshot(hoard);
  play.emit({ type: "hoardFound" });
  splitDebt(play, among, -coins, { reason: "treasure" });
  splitGems(play, among, gems);
  shareItems(play, carriers, items);
}
