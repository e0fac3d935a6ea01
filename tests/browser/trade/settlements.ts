import { must } from "../support/party.ts";
import type { Tab } from "../support/table.ts";

export const GOODS = ["glass", "lumber", "fish", "grain", "fur", "oil"];

/** The 24 faces of a market in which every Good rolls 61 and 41, unless it is named here. */
export function marketDice(rolls: Record<string, number[]> = {}): number[] {
  return GOODS.flatMap((good) => [...(rolls[good] ?? [61, 41]).join("")].map(Number));
}

/** `faces` are the dice for its occupations and Representative, and then its market. */
export async function rollSettlement(gm: Tab, sketch: object, faces: number[]): Promise<string> {
  await gm.scriptDice(...faces);
  const { events } = await must(gm, "rollSettlement", { arrive: true, ...sketch });
  return events[0].settlement;
}

export const sheetIn = (tab: Tab) => tab.locator(".cs-settlement");

/** A character's ledger, line by line, and the Goods in their pack. */
export function accountOf(tab: Tab, name: string): Promise<{ lines: number[]; goods: string[] }> {
  return tab.evaluate((named) => {
    const { system, items } = game.actors.getName(named);
    return {
      lines: Object.values(system.ledger)
        .sort((a, b) => a.order - b.order)
        .map(({ amount }) => amount),
      goods: items.filter(({ type }) => type === "good").map((item) => item.system.kind),
    };
  }, name);
}
