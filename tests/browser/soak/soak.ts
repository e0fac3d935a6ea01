import { Crowd, SEATS } from "./crowd.ts";
import { reckon } from "./reckoning.ts";
import type { Table } from "../support/table.ts";

/** Who drops out in each round. With both GMs gone, players act on their own. */
const DROPS = [["gm"], [], ["gm", "gm2"], ["player1"], ["gm"], [], ["gm2"], []] as const;
const HOUSE_RULES = ["assistance", "rerollForDebt", "flightAndHunt", "usedGoods", "falling"];

/** Plays from an empty world until so many commands have been carried out, with a reckoning now and then. */
export async function soak(
  table: Table,
  version: 13 | 14,
  commands: number,
  turns: number,
  seed = version,
): Promise<Crowd> {
  // A failed write may also hit what follows a command, such as showing the battlefield.
  table.allowErrors(/The server could not save the change/);
  const crowd = new Crowd(table, seed);
  const gm = await crowd.seat("gm", { version, world: "empty" });
  await gm.evaluate(async (keys) => {
    for (const key of keys) await game.settings.set("curved-sword", key, true);
  }, HOUSE_RULES);
  for (const seat of SEATS.slice(1)) await crowd.seat(seat);
  for (const seat of SEATS.slice(2)) await crowd.act(seat);
  for (let round = 0; crowd.done < commands; round++) {
    await crowd.round(turns, [...DROPS[round % DROPS.length]]);
    if (round % 3 === 2) await reckon(crowd);
  }
  await reckon(crowd);
  return crowd;
}
