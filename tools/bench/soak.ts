import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { difference, sum } from "es-toolkit";
import { DEFINITIONS } from "../../src/commands/definitions/table.ts";
import type { Figure } from "../figure.ts";
import { bundle } from "../soak/bundle.ts";
import { SITUATIONS, type Counts } from "../soak/counts.ts";
import { vocabulary } from "../soak/vocabulary.ts";
import type { Findings, Job } from "../soak/worker.ts";

const CAMPAIGNS = Number(process.env.SOAK_CAMPAIGNS ?? 1000);
const FIRST_SEED = Number(process.env.SOAK_FIRST_SEED ?? 0);
const DAYS = 365;
const REPORT_EVERY = 25;

function cpuMinutes(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 60_000_000;
}

async function playOnEveryCore(): Promise<Findings[]> {
  const code = await bundle("tools/soak/worker.ts", "cjs");
  const next = new Int32Array(new SharedArrayBuffer(4)).fill(FIRST_SEED);
  const workerData: Job = { days: DAYS, next, end: FIRST_SEED + CAMPAIGNS };
  const all: Findings[] = [];
  function hear(findings: Findings): void {
    all.push(findings);
    if (findings.fault) console.error(findings.fault);
    if (all.length % REPORT_EVERY === 0)
      console.log(`Soak: ${all.length} of ${CAMPAIGNS} campaigns, ${cpuMinutes().toFixed(1)} min of CPU`);
  }
  // Nearly all that a step makes is soon dropped, and with more room less of it is copied first.
  const options = { eval: true, workerData, resourceLimits: { maxYoungGenerationSizeMb: 192 } };
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(code, options));
  await Promise.all(workers.map((worker) => once(worker.on("message", hear), "exit")));
  return all;
}

export default async function soak(): Promise<Figure[]> {
  const start = cpuMinutes();
  const findings = await playOnEveryCore();
  const minutes = cpuMinutes() - start;
  const faults = findings.filter(({ fault }) => fault).length;

  const reached = (kind: keyof Counts, known: string[]): number => {
    const missed = difference(
      known,
      findings.flatMap(({ counts }) => Object.keys(counts[kind])),
    );
    if (missed.length > 0) console.log(`The soak never reached these ${kind}: ${missed.join(", ")}`);
    return known.length - missed.length;
  };
  const { events, refusals } = vocabulary();
  const moves = Object.keys(DEFINITIONS);
  const situations = Object.keys(SITUATIONS);
  const steps = sum(findings.flatMap(({ counts }) => Object.values(counts.moves)));
  return [
    {
      name: `Soak: faults in ${findings.length.toLocaleString("en")} campaigns of ${DAYS} days`,
      value: faults,
      atMost: 0,
    },
    { name: "Soak: steps played and audited", value: steps },
    { name: "Soak: processor time", value: minutes, unit: "min" },
    { name: "Soak: kinds of move made", value: reached("moves", moves), atLeast: moves.length },
    { name: "Soak: event types seen", value: reached("events", events), atLeast: events.length },
    {
      name: "Soak: kinds of situation met",
      value: reached("situations", situations),
      atLeast: situations.length,
    },
    { name: `Soak: reasons for refusal seen, of ${refusals.length}`, value: reached("refusals", refusals) },
  ];
}
