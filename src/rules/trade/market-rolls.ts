import type { Campaign } from "../campaign/campaign.ts";
import { GOODS } from "../campaign/map/terrain.ts";
import {
  hasMarket,
  settlementHere,
  storedSettlement,
  type Settlement,
  type Stall,
} from "../campaign/settlement.ts";
import { rollDigits, type Dice } from "../core/dice.ts";
import type { Play } from "../core/play.ts";
import { recordOf } from "../core/records.ts";
import type { MarketRolls } from "./events.ts";

export const DAYS_A_MONTH = 30;

export function rollMarket(dice: Dice): Settlement["market"] {
  const d66 = () => rollDigits(dice, 2).total;
  return recordOf(GOODS, (): Stall => ({ rolls: [d66(), d66()], buy: null, sell: null }));
}

export function rollsOf(market: Settlement["market"]): MarketRolls {
  return recordOf(GOODS, (good) => market[good].rolls);
}

/** Only the dice change: a price that the GM wrote stays. */
export function rerollMarket(play: Play, { id }: Settlement): void {
  const settlement = storedSettlement(play.campaign, id);
  const fresh = rollMarket(play.dice);
  for (const good of GOODS) settlement.market[good].rolls = fresh[good].rolls;
  settlement.rolledOn = play.campaign.day;
  play.emit({ type: "marketRolled", settlement: settlement.id, rolls: rollsOf(fresh) });
}

export function isStale(campaign: Campaign, { rolledOn }: Settlement): boolean {
  return campaign.settings.rerollMarkets && campaign.day - rolledOn >= DAYS_A_MONTH;
}

/** Only the market that the party stands in is rolled again, so the trade book never knows unseen prices. */
export function refreshMarket(play: Play): void {
  const here = settlementHere(play.campaign);
  if (!here) return;
  if (here.rolledOn === 0 || (hasMarket(here) && isStale(play.campaign, here))) rerollMarket(play, here);
}
