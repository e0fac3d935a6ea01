import { characterOf, type Campaign } from "../campaign.ts";
import { buyItem } from "../character/purchase.ts";
import { rollRune, takeRubbing } from "../character/rune-lore.ts";
import { pay } from "../debt/payment.ts";
import type { ItemSpec } from "../items/item.ts";
import { requireRoom } from "../items/slots.ts";
import { catalogOf, itemFor } from "../items/stock.ts";
import { forbid, type Play } from "../play.ts";
import { readEntrails } from "../world/skills/haruspicy.ts";
import { callOn, visitMarket, type Visit } from "./visit.ts";

export const WITCH_PRICE = 100;

/** One with no price, such as a flying mount, is the GM's gift. */
export function mountsForSale(campaign: Pick<Campaign, "homebrew">): ItemSpec<"mount">[] {
  return catalogOf(campaign).flatMap((item) => (item.type === "mount" && item.price > 0 ? item : []));
}

/** Arms and armor are sold in any market; mounts need an Ostler. */
export function buyInTown(play: Play, { settlement, who, slug }: Visit & { slug: string }): void {
  const spec = itemFor(play.campaign, slug);
  if (spec.type === "mount") {
    callOn(play, settlement, "ostler");
    if (spec.price === 0) forbid(play, { reason: "notForSale" });
  } else {
    visitMarket(play, settlement);
  }
  buyItem(play, { who, slug });
}

export const WITCHERIES = ["rune", "weather"] as const;

export type Witchery = (typeof WITCHERIES)[number];

/** A Witch does with no test what Read Runes or Haruspicy would. */
export function hireWitch(play: Play, job: Visit & { witchery: Witchery }): void {
  const { name } = callOn(play, job.settlement, "witch");
  const client = characterOf(play.campaign, job.who);
  if (job.witchery === "rune") requireRoom(play, client);
  play.emit({ type: "witchHired", who: client.id, witchery: job.witchery });
  pay(play, [client], WITCH_PRICE, { reason: "witch", subject: name });
  if (job.witchery === "rune") takeRubbing(play, client, rollRune(play));
  else readEntrails(play);
}
