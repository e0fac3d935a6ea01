import { pickBy } from "es-toolkit";
import type { Fight } from "../campaign/fight.ts";
import type { Id } from "../core/actor.ts";

/** A player, as far as secrets are concerned. A GM needs none, and may know everything. */
export interface Viewer {
  /** The user's id, as it stands in a list of readers. */
  id: string;
  owns(actor: Id): boolean;
  /** Whether Foundry shows them that actor: in the sidebar, as someone's character, or as a token in play. */
  sees(actor: Id): boolean;
  /** Whether Foundry shows them the scene of that fight. */
  seesFight(fight: Id): boolean;
}

/** With no readers listed, everyone may read it. */
export function isReader({ id }: Viewer, { readers = [] }: { readers?: readonly string[] }): boolean {
  return readers.length === 0 || readers.includes(id);
}

/** The entries that are known. If all are, it is the very same record. */
export function onlyKnown<Value>(
  record: Record<string, Value>,
  isKnown: (value: Value, key: string) => boolean,
): Record<string, Value> {
  const known = pickBy(record, isKnown) as Record<string, Value>;
  return Object.keys(known).length === Object.keys(record).length ? record : known;
}

/** The creatures who hide from this player, who always knows of their own. */
export function hidingFrom(viewer: Viewer, combatants: Fight["combatants"]): Id[] {
  return Object.values(combatants).flatMap(({ hidden, creature }) =>
    hidden && !viewer.owns(creature) ? creature : [],
  );
}
