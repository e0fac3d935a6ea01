import type { Id } from "../actor.ts";
import { characterOf, type Campaign } from "../campaign.ts";
import { requireRespite } from "../combat/respite.ts";
import type { ItemSpec } from "../items/item.ts";
import { catalogOf, itemFor } from "../items/stock.ts";
import { forbid, type Play } from "../play.ts";
import { buyInTown, isForSale, purchaseItem } from "../trade/shops.ts";
import { whereabouts } from "../world/whereabouts.ts";
import { isMember } from "./party.ts";

export function armsForSale(campaign: Pick<Campaign, "homebrew">): ItemSpec<"weapon" | "armor">[] {
  return catalogOf(campaign)
    .filter((item) => item.type === "weapon" || item.type === "armor")
    .filter(isForSale);
}

/** Buys wherever the party is. With no map and no settlement to go by, the table is taken at its word. */
export function buyItem(play: Play, { who, slug }: { who: Id; slug: string }): void {
  const { campaign } = play;
  const { mapped, settlement } = whereabouts(campaign);
  if (isMember(campaign, who)) {
    if (settlement) return buyInTown(play, { settlement: settlement.id, who, slug });
    if (mapped) forbid(play, { reason: "noMarketHere" });
  }
  requireRespite(play, [who]);
  purchaseItem(play, characterOf(campaign, who), itemFor(campaign, slug));
}
