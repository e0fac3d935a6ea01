// The public API: `curved-sword/rules` in Node, and part of `game.system.api` in Foundry.
export { skillChance } from "./character/skill-chance.ts";
export { listedPrices } from "./trade/listed-prices.ts";
export { generateRegion } from "./world/land/region.ts";
export { simulateFight } from "./combat/odds/simulate-fight.ts";
export { strikeChance } from "./combat/odds/strike-chance.ts";
