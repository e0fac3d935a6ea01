import type { Id } from "../actor.ts";
import type { Cause } from "./ledger.ts";

/** `debt` is what is owed afterwards. */
export type DebtEvent = { type: "debtChanged"; who: Id; amount: number; debt: number; cause: Cause };

export type DebtRefusal = never;
