import { AMBITION_KINDS, GOALS } from "../../../src/rules/ambitions/catalog.ts";
import { markedOn, stepsOf } from "../../../src/rules/ambitions/progress.ts";
import type { RandomMoves, Situation } from "../move.ts";

function someStep({ hero, random }: Situation) {
  return random.pick(hero.ambition ? stepsOf(hero.ambition) : []);
}

const which = (now: Situation) => ({ who: now.who, step: someStep(now).key });

export const AMBITION_MOVES: RandomMoves = {
  takeAmbition: ({ who, random }) =>
    random.oneIn(3) ? { who, kind: "own", title: "#1" } : { who, kind: random.pick(AMBITION_KINDS) },
  dropAmbition: ({ who }) => ({ who }),
  renameAmbition: ({ who, random }) => ({ who, title: random.pick(["", "#2"]) }),
  addAmbitionStep: ({ who, random }) => ({
    who,
    goal: random.oneIn(3) ? "pay" : random.pick(GOALS),
    count: random.between(1, 3),
    text: "#3",
  }),
  editAmbitionStep: (now) => ({ ...which(now), count: now.random.between(1, 3) }),
  removeAmbitionStep: which,
  tickAmbitionStep: (now) => ({ ...which(now), done: !now.random.oneIn(4) }),
  payAmbitionStep({ who, hero, random }) {
    const steps = hero.ambition ? stepsOf(hero.ambition) : [];
    const step = random.pick(steps.filter(({ goal }) => goal === "pay"));
    return { who, step: step.key, coins: Math.max(1, step.count - markedOn(step)) };
  },
  retireCharacter: ({ who }) => ({ who }),
  rewriteChapter: ({ random }) => ({ chapter: random.between(1, 2), title: random.pick(["", "#4"]) }),
  readAnswer: ({ campaign, random }) => ({
    id: random.pick(Object.keys(campaign.questions)),
    text: "#5",
  }),
};

export const GM_AMBITION_MOVES: RandomMoves = {
  strikeDeed: ({ hero, random }) => ({ lines: [random.pick(Object.keys(hero.ledger))] }),
};
