import { parentPort, workerData } from "node:worker_threads";
import { playCampaign } from "./campaign.ts";
import { counter, type Counts } from "./counts.ts";

export interface Job {
  days: number;
  /** The next seed, shared by all the workers. */
  next: Int32Array;
  /** The first seed that is not played. */
  end: number;
}

/** What came of one campaign. */
export interface Findings {
  counts: Counts;
  fault?: string;
}

const { days, next, end } = workerData as Job;
const report = (findings: Findings) => parentPort?.postMessage(findings);
for (let seed; (seed = Atomics.add(next, 0, 1)) < end;) {
  const seen = counter();
  try {
    playCampaign(seed, days, seen);
    report({ counts: seen.counts });
  } catch (fault) {
    report({ counts: seen.counts, fault: String(fault) });
  }
}
