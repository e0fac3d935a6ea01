import { asList, deepClone, isData, type Data } from "../common/data.ts";

/**
 * A difference is an object whose plain objects merge and whose other values replace.
 * Three key prefixes say otherwise.
 */
export const DELETE = "-=";
export const REPLACE = "==";
/** Merges a list of embedded documents by `_id`. */
export const UPSERT = "+=";

export function splitKey(key: string): [prefix: string, name: string] {
  const prefix = key.slice(0, 2);
  return [DELETE, REPLACE, UPSERT].includes(prefix) ? [prefix, key.slice(2)] : ["", key];
}

function upsert(list: Data[], entries: Data[]): Data[] {
  for (const entry of entries) {
    const existing = list.find(({ _id }) => _id === entry._id);
    if (existing) applyDifference(existing, entry);
    else list.push(deepClone(entry));
  }
  return list;
}

export function applyDifference(target: Data, difference: Data): Data {
  for (const [key, value] of Object.entries(difference)) {
    const [prefix, name] = splitKey(key);
    if (name === "__proto__") continue;
    const current = target[name];
    if (prefix === DELETE) delete target[name];
    else if (prefix === UPSERT) target[name] = upsert(asList(current), asList(value));
    else if (prefix === REPLACE || !isData(value)) target[name] = deepClone(value);
    else target[name] = applyDifference(isData(current) ? current : {}, value);
  }
  return target;
}
