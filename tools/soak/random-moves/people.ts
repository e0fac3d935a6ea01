import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { ATTITUDES, homeAt, POSTS } from "../../../src/rules/campaign/person.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { somePerson } from "./picks.ts";

const here = ({ campaign }: Situation) => homeAt(campaign, journeyIn(campaign));

export const PERSON_MOVES: RandomMoves = {
  keepPerson: ({ campaign, random }) => ({
    settlement: random.pick(Object.keys(campaign.settlements)),
    post: random.pick(POSTS),
  }),
  takePerson: somePerson,
  sendHome: somePerson,
  nameHeir: ({ campaign, random }) => ({
    who: random.pick(Object.values(campaign.characters).filter(({ fate }) => fate !== "alive")).id,
    inherits: !random.oneIn(3),
    name: "#7",
    vocation: "nomad",
  }),
};

export const GM_PERSON_MOVES: RandomMoves = {
  rollPerson: here,
  editPerson(now) {
    const { random } = now;
    const facts = {
      attitude: random.pick(ATTITUDES),
      forHire: true,
      wage: random.between(0, 9),
      dead: random.oneIn(8),
    };
    return { ...somePerson(now), facts };
  },
  movePerson: (now) => ({ ...somePerson(now), home: here(now) }),
  armPerson: (now) => ({
    ...somePerson(now),
    stock: now.random.pick(["footman", "skirmisher", undefined] as const),
  }),
  showPerson: (now) => ({ ...somePerson(now), met: !now.random.oneIn(4) }),
  takePerson: somePerson,
};
