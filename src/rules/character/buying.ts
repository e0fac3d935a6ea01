import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { partyWith } from "../campaign/party.ts";
import type { Id } from "../core/actor.ts";
import { rollSum } from "../core/dice.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { addDebt, splitDebt, type Cause } from "../debt/ledger.ts";
import type { ItemSpec } from "../items/item.ts";
import { gainItem, requireRoom } from "../items/slots.ts";
import { catalogOf } from "../items/stock.ts";
import { whyWary } from "./payments.ts";
import { oddsOf } from "./skill-test.ts";

/** What has no price, such as a flying mount, is the GM's gift. */
export function isForSale(item: ItemSpec): boolean {
  return "price" in item && item.price > 0;
}

/** At its list price, onto debt. */
export function purchaseItem(play: Play, buyer: Character, item: ItemSpec): void {
  if (!("price" in item)) refuse({ reason: "notForSale" });
  if (!isForSale(item)) forbid(play, { reason: "notForSale" });
  requireRoom(play, buyer);
  gainItem(play, buyer, item);
  pay(play, [buyer], item.price, { reason: "purchase", subject: item.name || item.slug });
}

export function armsForSale(campaign: Pick<Campaign, "homebrew">): ItemSpec<"weapon" | "armor">[] {
  return catalogOf(campaign)
    .filter((item) => item.type === "weapon" || item.type === "armor")
    .filter(isForSale);
}

/**
 * A purchase or a toll, shared evenly if several pay. Unlike a pack, a ransom or a fine, it can be canceled with
 * Counterfeit until the day ends. Gives the payment's id.
 */
export function pay(play: Play, payers: readonly Character[], amount: number, cause: Cause): Id {
  const { campaign } = play;
  const payment = play.newId();
  const paidIn = partyWith(campaign, payers[0]?.id ?? "")?.settlement ?? "";
  splitDebt(play, payers, amount, { ...cause, payment, paidIn });
  if (amount <= 0 || whyWary(campaign, paidIn)) return payment;
  for (const payer of payers) {
    if (oddsOf(campaign, payer, "counterfeit").pips > 0)
      play.emit({ type: "counterfeitOffered", who: payer.id, payment, day: campaign.day });
  }
  return payment;
}

export function payBribe(play: Play, briber: Character, dice: number): void {
  const coins = rollSum(play.dice, dice);
  play.emit({ type: "coinsRolled", skill: "bribe", coins });
  addDebt(play, briber, coins.total, { reason: "bribe" });
}
