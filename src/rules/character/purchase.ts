import type { Id } from "../actor.ts";
import { characterOf, type Campaign } from "../campaign.ts";
import { requireRespite } from "../combat/respite.ts";
import type { ItemSpec } from "../items/item.ts";
import { takeItem } from "../items/moves.ts";
import { catalogOf, itemFor } from "../items/stock.ts";
import { forbid, type Play } from "../play.ts";
import { buyAt, isForSale, purchaseItem } from "../trade/shops.ts";
import { whereabouts } from "../world/whereabouts.ts";
import { isMember } from "./party.ts";

export function armsForSale(campaign: Pick<Campaign, "homebrew">): ItemSpec<"weapon" | "armor">[] {
  return catalogOf(campaign)
    .filter((item) => item.type === "weapon" || item.type === "armor")
    .filter(isForSale);
}

/** Buys wherever the party is. With no map and no settlement to go by, the table is taken at its word. */
function buy(play: Play, who: Id, item: ItemSpec): void {
  const { campaign } = play;
  const { mapped, settlement } = whereabouts(campaign);
  const member = isMember(campaign, who);
  if (member && settlement) return buyAt(play, { settlement: settlement.id, who }, item);
  if (member && mapped) forbid(play, { reason: "noMarketHere" });
  requireRespite(play, [who]);
  purchaseItem(play, characterOf(campaign, who), item);
}

export function buyItem(play: Play, { who, slug }: { who: Id; slug: string }): void {
  buy(play, who, itemFor(play.campaign, slug));
}

/** What a player takes from a compendium is bought if it has a price, and free only if it is plain gear. */
export function helpOneself(play: Play, { who, spec }: { who: Id; spec: ItemSpec }): void {
  if (isForSale(spec) && play.campaign.characters[who]) return buy(play, who, spec);
  takeItem(play, { who, spec });
  if (spec.type !== "gear" || spec.venom !== "none") forbid(play, { reason: "gmsToGive" });
}
