/** A plain object of the kind that documents store. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});

export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);

/** Copies plain objects and arrays, and passes class instances by reference, as Foundry does. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

/** What is left of a value once it has crossed a network. */
export const overTheWire = <T>(value: T): T =>
  value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS.charAt(n % 62)).join("");
