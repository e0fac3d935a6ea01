import type { Match } from "../../rules/combat/engine/battle.ts";
import { FIGHTS_FOR_ODDS, startOdds, type Odds } from "../../rules/combat/odds/odds.ts";

export interface Reply {
  /** The match that was asked about, as it was sent. */
  match: string;
  odds: Odds;
}

const FIGHTS_AT_A_TIME = 50;

const SLICE_MILLISECONDS = 200;

/** One seed for all, so that every GM sees the same figures, and a reload does not change them. */
const SEED = 1;

let nextSlice: ReturnType<typeof setTimeout> | undefined;

// It works in slices, so that a huge fight shows a first guess early and a newer question can interrupt it.
addEventListener("message", ({ data: match }: MessageEvent<string>) => {
  const { run } = startOdds(JSON.parse(match) as Match, SEED);
  const slice = (): void => {
    const until = performance.now() + SLICE_MILLISECONDS;
    let odds: Odds;
    do odds = run(FIGHTS_AT_A_TIME);
    while (odds.fights < FIGHTS_FOR_ODDS && performance.now() < until);
    postMessage({ match, odds } satisfies Reply);
    if (odds.fights < FIGHTS_FOR_ODDS) nextSlice = setTimeout(slice);
  };
  clearTimeout(nextSlice);
  nextSlice = setTimeout(slice);
});
