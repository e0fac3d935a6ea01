import { ADDED_KINDS } from "../../../src/rules/living/editing.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { town } from "./picks.ts";

const someNews = ({ campaign, random }: Situation) => ({ news: random.pick(Object.keys(campaign.news)) });

export const LIVING_MOVES: RandomMoves = { makeAmends: town };

export const GM_LIVING_MOVES: RandomMoves = {
  addNews: (now) => ({
    ...town(now),
    kind: now.random.pick(ADDED_KINDS),
    text: now.random.pick(["", "The well has run dry."]),
    heard: now.random.oneIn(2),
  }),
  rewordNews: (now) => ({ ...someNews(now), text: now.random.pick(["", "It is worse than they say."]) }),
  endNews: someNews,
  tellNews: someNews,
  removeNews: someNews,
  setStanding: (now) => ({ ...town(now), standing: now.random.between(-3, 3) }),
};
