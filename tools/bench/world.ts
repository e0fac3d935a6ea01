import { median } from "es-toolkit";
import { generateRegion } from "../../src/rules/index.ts";
import type { Figure } from "../figure.ts";
import { timed } from "../stopwatch.ts";

/** These radii give 1,027 and 10,267 hexes. */
const [SMALL, LARGE] = [18, 58];

function millisecondsFor(radius: number, seed: number): number {
  return timed(() => generateRegion({ seed, radius })).milliseconds;
}

export default function (): Figure[] {
  const first = millisecondsFor(LARGE, 0);
  const runs = Array.from({ length: 11 }, (_, seed) => ({
    small: millisecondsFor(SMALL, seed),
    large: millisecondsFor(LARGE, seed),
  }));
  const large = median(runs.map((run) => run.large));
  return [
    { name: "Generate 10,000 hexes", value: large, unit: "ms", atMost: 200 },
    { name: "Generate 10,000 hexes, on the first call", value: first, unit: "ms" },
    {
      name: "Generate 10,000 hexes ÷ 1,000",
      value: large / median(runs.map((run) => run.small)),
      atMost: 12,
    },
  ];
}
