import { memoize } from "es-toolkit";
import { whole } from "./fields.ts";

/** The version of everything that we store. Raise it with each migration. */
export const FORMAT = 1;

/** Part of every `system` schema. */
export function formatSchema() {
  return { format: whole(FORMAT, { min: 1 }) };
}

/** A field that the rules have no use for. */
const UNRULED = new Set(["format", "notes", "description"]);

const ruledKeys = memoize((schema: { fields: object }) =>
  Object.keys(schema.fields).filter((key) => !UNRULED.has(key)),
);

/** A data model's values as the plain object that the rules read, with Active Effects applied. */
export function stateOf<State extends object>(model: State & { schema: { fields: object } }): State {
  const state: Partial<State> = {};
  // A plain loop, since this runs for every document on every redraw.
  for (const key of ruledKeys(model.schema) as (keyof State)[]) state[key] = model[key];
  return state as State;
}

/** Whether a later version of the system wrote this document. */
export function isNewer({ _source }: { _source: object }): boolean {
  return ((_source as { system?: { format?: number } }).system?.format ?? FORMAT) > FORMAT;
}

export function isWorldNewer(): boolean {
  const { actors, items, combats, journal } = game;
  const pages = journal.contents.flatMap((entry) => entry.pages.contents);
  return [...actors, ...items, ...combats, ...pages].some(isNewer);
}
