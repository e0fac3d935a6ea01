// A market remembers each day's deals, and forgets them by the calendar. So nothing is written as days pass.
import { clamp, sumBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { GoodKind } from "../campaign/map/terrain.ts";
import type { Dealing, Settlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { MARKETS } from "./numbers.ts";

/** `returned` is a sale to the market that the Good came from. It takes back the latest purchase there. */
export type DealKind = "bought" | "sold" | "returned";

/** The deals in one Good that a market still remembers. A deal's `day` is counted back from today, which is 0. */
export type Dealings = readonly Dealing[];

/** Null in the game as written, where no deal moves a price. */
export function dealingsIn({ settings, day }: Campaign, place: Settlement, good: GoodKind): Dealings | null {
  if (!settings.livingWorld) return null;
  return (place.dealings?.[good] ?? [])
    .map((dealing) => ({ ...dealing, day: dealing.day - day }))
    .filter((dealing) => dealing.day <= 0 && dealing.day > -MARKETS.daysToRecover);
}

export function withDeal(dealings: Dealings, kind: DealKind, count: number): Dealings {
  if (kind === "returned") {
    const latest = dealings.findLast(({ bought }) => bought > 0);
    const rest = dealings.map((one) => (one === latest ? { ...one, bought: one.bought - 1 } : one));
    return count > 1 ? withDeal(rest, kind, count - 1) : rest;
  }
  const today = dealings.find(({ day }) => day === 0) ?? { day: 0, bought: 0, sold: 0 };
  return [...dealings.filter((one) => one !== today), { ...today, [kind]: today[kind] + count }];
}

/** The Slots that still count. Each counts in full on its day, and for less on each day after. */
export function slotsFelt(dealings: Dealings, side: "bought" | "sold"): number {
  const { daysToRecover } = MARKETS;
  return sumBy(dealings, (one) => one[side] * (daysToRecover + one.day)) / daysToRecover;
}

/** What so many more Slots bought than sold do to a price, in whole percent. */
export function percentAfter(slots: number): number {
  const percent = Math.round(100 * (1 - MARKETS.percentPerSlot / 100) ** -slots) - 100;
  return clamp(percent, MARKETS.lowestPercent, MARKETS.highestPercent);
}

export function rememberDeal(campaign: Campaign, at: Id, good: GoodKind, kind: DealKind, count = 1): void {
  const place = campaign.settlements[at];
  const dealings = place && dealingsIn(campaign, place, good);
  if (!place || !dealings) return;
  (place.dealings ??= {})[good] = withDeal(dealings, kind, count)
    .filter(({ bought, sold }) => bought + sold > 0)
    .map((dealing) => ({ ...dealing, day: dealing.day + campaign.day }));
}
