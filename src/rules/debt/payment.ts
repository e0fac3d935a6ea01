import type { Character } from "../character/character.ts";
import { oddsOf } from "../character/skill-test.ts";
import type { Play } from "../play.ts";
import { splitDebt, type Cause } from "./ledger.ts";

/**
 * A purchase or a toll, shared evenly if several pay. Unlike a pack or a ransom, it can be cancelled with
 * Counterfeit until the day ends.
 */
export function pay(play: Play, payers: readonly Character[], amount: number, cause: Cause): void {
  const payment = play.newId();
  splitDebt(play, payers, amount, { ...cause, payment });
  if (amount <= 0) return;
  for (const payer of payers) {
    if (oddsOf(play.campaign, payer, "counterfeit").pips > 0)
      play.emit({ type: "counterfeitOffered", who: payer.id, payment });
  }
}
