import type { Id } from "../actor.ts";
import { characterOf, type Campaign } from "../campaign.ts";
import { pay } from "../debt/payment.ts";
import type { ItemSpec } from "../items/item.ts";
import { gainItem, requireRoom } from "../items/slots.ts";
import { catalogOf, itemFor } from "../items/stock.ts";
import { refuse, type Play } from "../play.ts";

export function armsForSale(campaign: Pick<Campaign, "homebrew">): ItemSpec<"weapon" | "armor">[] {
  return catalogOf(campaign).filter((item) => item.type === "weapon" || item.type === "armor");
}

/** Buys anything with a list price, onto debt. */
export function buyItem(play: Play, { who, slug }: { who: Id; slug: string }): void {
  const character = characterOf(play.campaign, who);
  const spec = itemFor(play.campaign, slug);
  if (!("price" in spec)) refuse({ reason: "notForSale" });
  requireRoom(play, character);
  gainItem(play, character, spec);
  pay(play, [character], spec.price, { reason: "purchase", subject: spec.name || slug });
}
