import { isEqual } from "es-toolkit";
import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import type { Difference } from "../../../src/rules/core/differences.ts";
import { rewound, stepsBetween } from "../../../src/rules/replay/replay.ts";
import { ensure } from "./fault.ts";

const NO_TABLES = {};

/** What one action changed, as the log keeps it: in JSON, and by paths that Foundry reads as dotted. */
export function loggedBetween(before: Campaign, after: Campaign): Difference[] {
  const steps = stepsBetween(before, after).map((step) => ({
    ...step,
    path: step.path.join(".").split("."),
  }));
  return JSON.parse(JSON.stringify(steps)) as Difference[];
}

/** Taking back each action in turn, from the last, gives the world before the first. */
export function auditUndo(history: readonly Campaign[], logOf = loggedBetween): void {
  // The GM's tables are Foundry's, and no command writes them.
  const worlds = history.map((world) => ({ ...world, tables: NO_TABLES }));
  let world = worlds.at(-1) as Campaign;
  for (let last = worlds.length - 1; last > 0; last--) {
    const undone = rewound(world, logOf(worlds[last - 1] as Campaign, worlds[last] as Campaign));
    ensure(undone, () => `The action ${worlds.length - last} from the end cannot be undone.`);
    world = undone;
  }
  const isRestored = isEqual(world, { ...worlds[0], focus: world.focus });
  ensure(isRestored, () => `Undoing ${worlds.length - 1} actions does not restore the world before them.`);
}
