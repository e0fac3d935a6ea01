// A payment is a purchase or a toll. Counterfeit can cancel one until the day ends.
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { snapshot } from "../core/play.ts";
import { ledgerOf, type LedgerLine } from "../debt/ledger.ts";

/** How long a settlement that has taken false coin looks out for more. */
const DAYS_WARY = 30;

/** Why false coin will not pass in a settlement today. */
export function whyWary(campaign: Campaign, settlement: Id = ""): Refusal | undefined {
  const fooledOn = campaign.settlements[settlement]?.fooledOn;
  if (!fooledOn || campaign.day < fooledOn || campaign.day >= fooledOn + DAYS_WARY) return undefined;
  return { reason: "fooledLately", settlement, day: fooledOn + DAYS_WARY };
}

/** A character's shares of today's open payments, oldest first. */
export function paymentLinesOf(campaign: Campaign, character: Character): LedgerLine[] {
  const ledger = ledgerOf(campaign, character);
  return Object.entries(snapshot(ledger))
    .filter(([, { day, payment }]) => payment && day === campaign.day)
    .flatMap(([id]) => ledger[id] ?? [])
    .sort((a, b) => a.order - b.order);
}

/** After this, a payment can no longer be canceled. Gives each payer's share of it. */
export function closePayment(campaign: Campaign, payment: Id): { payer: Character; amount: number }[] {
  return Object.values(campaign.characters).flatMap((payer) => {
    const lines = paymentLinesOf(campaign, payer).filter((line) => line.payment === payment);
    for (const line of lines) line.payment = "";
    return lines.map(({ amount }) => ({ payer, amount }));
  });
}
