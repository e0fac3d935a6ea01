import type { Id } from "../core/actor.ts";
import type { Cause } from "./ledger.ts";
import type { Treasure } from "./treasure.ts";

export type DebtEvent =
  /** `debt` is what is owed afterwards, by the whole party if `shared`. */
  | { type: "debtChanged"; who: Id; amount: number; debt: number; cause: Cause; shared?: true }
  | { type: "entryCorrected"; who: Id; was: number; amount: number; debt: number; cause: Cause }
  | { type: "entryStruck"; who: Id; amount: number; debt: number; cause: Cause }
  | { type: "debtPooled"; who: Id; amount: number; debt: number }
  | { type: "debtUnpooled"; who: Id; debt: number }
  | ({ type: "treasureFound" } & Treasure)
  | { type: "gemsGained" | "gemsLost"; who: Id; count: number }
  | { type: "counterfeitOffered"; who: Id; payment: Id; day?: number }
  /** `day` is when the Agents would next leave. */
  | { type: "checkedIn"; day: number }
  | { type: "debtClock"; count: number };

export type DebtRefusal =
  | { reason: "noAmount" }
  | { reason: "lineGone" | "linePooled" }
  | { reason: "tooFewGems"; who: Id; count: number }
  | { reason: "nothingPaidToday"; who: Id }
  | { reason: "paymentSettled" };
