import type { Id } from "../actor.ts";
import type { Cause } from "./ledger.ts";

export type DebtEvent =
  /** `debt` is what is owed afterwards. */
  | { type: "debtChanged"; who: Id; amount: number; debt: number; cause: Cause }
  | { type: "counterfeitOffered"; who: Id; payment: Id }
  /** `day` is when the Agents would next leave. */
  | { type: "checkedIn"; day: number }
  | { type: "debtClock"; count: number };

export type DebtRefusal = never;
