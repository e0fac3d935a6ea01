import { isPlainObject } from "es-toolkit";

/** Each value that is not kept as it was given, by its path. An object may gain keys, as it does from defaults. */
export function alteredIn(given, kept, path: string): string[] {
  const lists = Array.isArray(given) && Array.isArray(kept) && given.length === kept.length;
  if (!lists && !(isPlainObject(given) && isPlainObject(kept))) {
    return given === kept
      ? []
      : [`${path}: ${JSON.stringify(given)} became ${JSON.stringify(kept)}`.slice(0, 300)];
  }
  return Object.keys(given).flatMap((key) => alteredIn(given[key], kept[key], `${path}.${key}`));
}
