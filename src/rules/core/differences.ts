import { isPlainObject } from "es-toolkit";

/** One value, before and after an action. A missing side means that the key is absent. */
export interface Difference {
  path: string[];
  before?: unknown;
  after?: unknown;
}

/** Quick, because whatever an action left alone is the very same object. */
export function differences(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (before === after) return [];
  if (!isPlainObject(before) || !isPlainObject(after)) return [{ path, before, after }];
  const added = Object.keys(after).filter((key) => !Object.hasOwn(before, key));
  return [...Object.keys(before), ...added]
    .filter((key) => before[key] !== after[key])
    .flatMap((key) => differences(before[key], after[key], [...path, key]));
}
