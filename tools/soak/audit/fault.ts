import { isEqual } from "es-toolkit";
import { differences } from "../../../src/rules/core/differences.ts";

export function ensure(holds: unknown, fault: () => string): asserts holds {
  if (!holds) throw new Error(fault());
}

/** The fault gives the first place in which they differ. */
export function ensureSame(one: unknown, other: unknown, fault: string): void {
  const found = differences(one, other).find(({ before, after }) => !isEqual(before, after));
  ensure(!found, () => {
    const [path, sides] = [found?.path.join("."), [found?.before, found?.after]];
    return `${fault}${path && ` in ${path}`}: ${sides.map((side) => JSON.stringify(side)).join(" against ")}`;
  });
}
