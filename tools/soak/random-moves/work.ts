import { ASKING_SKILLS } from "../../../src/rules/work/asking.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { nothing, town } from "./picks.ts";

const somewhere = (now: Situation) => (now.random.oneIn(2) ? {} : town(now));

export const WORK_MOVES: RandomMoves = {
  askForNews: (now) => ({
    ...town(now),
    ...(now.random.oneIn(2) && {
      test: { who: now.who, skill: now.random.pick(ASKING_SKILLS) },
    }),
  }),
};

export const GM_WORK_MOVES: RandomMoves = { rollJob: somewhere, rollRumor: somewhere, askTheWay: nothing };
