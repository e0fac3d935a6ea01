import { isData, type Data } from "../../common/data.ts";
import { lacks } from "../../common/strict.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path
    .split(".")
    .reduce((node, key) => (isObject(node) && key in node ? node[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean =>
  getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? path;
  const node = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  const changed = !(last in node) || node[last] !== value;
  node[last] = value;
  return changed;
}

/** Dotted keys are split at every depth, so a key that holds a UUID does not survive. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isData(value)) && Object.keys(value).length === 0;
}

function mergeInto(target: Data, other: Data): Data {
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (isData(current) && isData(value)) mergeInto(current, value);
    else target[key] = value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options?: Data): Data {
  if (options) throw lacks("options for mergeObject");
  return mergeInto(original, expandObject(other));
}
