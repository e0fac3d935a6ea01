/** The world settings that change how the game is played. Each is off until the GM turns it on. */
export const RULE_SETTINGS = [
  "tierOneOnly",
  "sharedDebt",
  "strictFields",
  "confirmDamage",
  "rerollMarkets",
  "falling",
  "flightAndHunt",
  "assistance",
  "rerollForDebt",
  "rerollForCorruption",
  "overlappingEffects",
  "archives",
  "usedGoods",
  "mastercraft",
] as const;

export type RuleSetting = (typeof RULE_SETTINGS)[number];

export type Settings = Record<RuleSetting, boolean>;
