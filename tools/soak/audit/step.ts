import type { AcceptedMove } from "../game.ts";
import { auditBooks } from "./books.ts";
import { auditItems } from "./items.ts";
import { auditMoney } from "./money.ts";
import { auditSecrets } from "./secrets.ts";
import { auditState } from "./state.ts";
import { auditText } from "./text.ts";

/** What holds of every step. Each audit looks only at the campaign on either side of it, and at its events. */
export function auditStep(step: AcceptedMove): void {
  for (const audit of [auditState, auditItems, auditBooks, auditMoney, auditSecrets, auditText]) audit(step);
}
