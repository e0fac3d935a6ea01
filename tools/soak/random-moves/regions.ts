import adventure from "../../../src/apps/regions/the-cold-kiln.json" with { type: "json" };
import { MAX_PEOPLE } from "../../../src/rules/campaign/person.ts";
import type { RandomMoves, Situation } from "../move.ts";

export const ADVENTURE = JSON.stringify(adventure);

const { kind, version, name } = adventure;

/** Only a file gives a job a last day before it is taken. */
export const HURRIED = JSON.stringify({
  ...adventure,
  jobs: adventure.jobs.map((job) => ({ ...job, anywhere: true, daysLeft: 0 })),
});

/** The adventure's file, with one thing wrong. */
const SPOILED = [
  ADVENTURE.slice(0, -1),
  ADVENTURE.replace(name, "\uFFFD"),
  ...[
    { kind, version, name },
    { ...adventure, version: version + 1 },
    { ...adventure, name: undefined },
    { ...adventure, hexes: "many" },
    { ...adventure, people: [], settlements: [] },
    { ...adventure, people: Array(MAX_PEOPLE + 1).fill({ key: "k", name: "n" }) },
  ].map((file) => JSON.stringify(file)),
];

/** Most often a spoiled one, so that the world does not fill up with copies. */
const file = ({ random }: Situation) => ({ text: random.oneIn(8) ? ADVENTURE : random.pick(SPOILED) });

export const GM_REGION_MOVES: RandomMoves = { loadRegion: file, startAdventure: file };
