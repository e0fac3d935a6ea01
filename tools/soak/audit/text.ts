import { difference } from "es-toolkit";
import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import { differences } from "../../../src/rules/core/differences.ts";
import type { AcceptedMove } from "../game.ts";
import type { Name } from "../move.ts";
import { ensure } from "./fault.ts";

/** All that the bots type, and must find again, has this mark and a number. */
export const typed = (number: number): string => `§${number}§`;

const found = new WeakMap<object, string[]>();

/** The marks in a value. Whatever a step left alone is the same object, and is searched once. */
export function typedTextIn(value: unknown): string[] {
  if (typeof value === "string") return value.match(/§\d+§/g) ?? [];
  if (typeof value !== "object" || value === null) return [];
  const marks = found.get(value) ?? Object.values(value).flatMap(typedTextIn);
  found.set(value, marks);
  return marks;
}

/** The moves that are meant to replace or remove what was typed. */
export const ERASING: readonly Name[] = [
  "clearAtlas",
  "clearChronicle",
  "editHex",
  "editNote",
  "eraseHexes",
  "removeEntry",
];

/** A hex gives its name to the settlement that is founded in it. */
const writingsOf = ({ atlas, chronicle, settlements }: Campaign): string[] =>
  [atlas, chronicle, settlements].flatMap(typedTextIn);

export function auditText({ move, before, after }: AcceptedMove): void {
  if (ERASING.includes(move.name)) return;
  const changes = [
    differences(before.atlas, after.atlas),
    differences(before.chronicle, after.chronicle),
  ].flat();
  const atRisk = [move.args, ...changes.map((change) => change.before)].flatMap(typedTextIn);
  const lost = atRisk.length > 0 ? difference(atRisk, writingsOf(after)) : [];
  ensure(lost.length === 0, () => `What was typed is lost: ${lost.join(", ")}.`);
}
