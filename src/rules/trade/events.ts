export type TradeEvent = never;

export type TradeRefusal = never;
