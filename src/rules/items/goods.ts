/** In the order of the d6 table for resources and merchants. */
export const GOODS = ["glass", "lumber", "fish", "grain", "fur", "oil"] as const;

export type GoodKind = (typeof GOODS)[number];
