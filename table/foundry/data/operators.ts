import { isData, type Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { DELETE, REPLACE, splitKey } from "../../server/difference.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}
}

const mapEntries = (data: Data, change: (key: string, value: unknown) => [string, unknown]): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => change(key, value)));

/** Reads an update in this version's syntax for deleting and replacing keys. */
export const readOperators = (changes: Data): Data =>
  mapEntries(changes, (key, value) => {
    const [prefix] = splitKey(key);
    if (isV14 && prefix) throw new Error(`The key "${key}" uses a syntax that v14 has deprecated.`);
    if (prefix === DELETE && value !== null)
      throw new Error(`The deletion key "${key}" must have the value null.`);
    if (value instanceof ForcedDeletion) return [DELETE + key, null];
    return [key, isData(value) ? readOperators(value) : value];
  });

/** A difference as this version shows it to hooks. */
export const showOperators = (difference: Data): Data =>
  mapEntries(difference, (key, value) => {
    const [prefix, name] = splitKey(key);
    if (prefix === DELETE) return isV14 ? [name, new ForcedDeletion()] : [key, null];
    if (prefix === REPLACE) return isV14 ? [name, new ForcedReplacement(value)] : [key, value];
    return [name, isData(value) ? showOperators(value) : value];
  });
