import type { Id } from "../actor.ts";
import type { GoodKind } from "../items/goods.ts";

export type TradeEvent =
  | { type: "settlementFounded"; settlement: Id }
  | { type: "settlementEntered"; settlement: Id }
  | { type: "goodsBought"; who: Id; good: GoodKind; count: number; price: number }
  | { type: "goodsSold"; who: Id; good: GoodKind; count: number; total: number; profit: number };

export type TradeRefusal =
  { reason: "goodNotCarried"; who: Id; good: GoodKind } | { reason: "merchantDone"; who: Id };
