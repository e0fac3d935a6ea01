import { difference, differenceBy, isEqual, isSubset, sumBy } from "es-toolkit";
import { findCreature } from "../../../src/rules/campaign/campaign.ts";
import { kitsFor } from "../../../src/rules/combat/arming.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import type { GameEvent } from "../../../src/rules/core/events.ts";
import type { AcceptedMove } from "../game.ts";
import { ensure } from "./fault.ts";

/** `count` things come to a creature, or go if it is below zero. `ids` are those that the event names. */
interface Movement {
  who: Id;
  count: number;
  ids: Id[];
}

const comes = (who: Id, ids: Id[]): Movement => ({ who, count: ids.length, ids });
const goes = (who: Id, ids: Id[]): Movement => ({ who, count: -ids.length, ids });

export function movementsIn(event: GameEvent): Movement | Movement[] {
  switch (event.type) {
    case "gained":
    case "vocationTaken":
      return comes(event.who, [event.item]);
    case "packTaken":
      return comes(event.who, event.items);
    case "gathered":
    case "goodsBought":
    case "harvested":
      return { who: event.who, count: event.count, ids: [] };
    case "captiveTaken":
      return { who: event.who, count: 1, ids: [] };
    case "handedOver":
      return [{ who: event.who, count: -1, ids: [] }, comes(event.to, [event.item])];
    case "goodsSold":
      return { who: event.who, count: -event.count, ids: [] };
    case "lost":
    case "stolen":
    case "usedSold":
    case "captiveRansomed":
    case "shieldBroken":
    case "shieldDestroyed":
      return goes(event.who, [event.item]);
    case "runeRead":
      return event.memorised ? [] : goes(event.who, [event.item]);
    case "weaponCoated":
      return goes(event.who, [event.dose]);
    case "seized":
      return goes(event.who, event.items);
    default:
      return [];
  }
}

/** A foe with none of its kinds of weapon is given one kit as it joins a fight, and no other event tells of that. */
function kitsGiven({ before, after, events }: AcceptedMove): Movement[] {
  return events.flatMap((event) => {
    const foe = event.type === "joinedFight" && before.foes[event.who];
    if (!foe) return [];
    const given = differenceBy(after.foes[foe.id]?.items ?? [], foe.items, ({ id }) => id);
    const [slugs, ids] = [given.map(({ slug }) => slug), given.map(({ id }) => id)];
    return kitsFor(foe)
      .flat()
      .some((kit) => isEqual(kit, slugs))
      ? comes(foe.id, ids)
      : [];
  });
}

/** As many things came to each creature and left it as the events say, and among them those that they name. */
export function auditItems(step: AcceptedMove): void {
  const { before, after, events } = step;
  const movements = [...events.flatMap(movementsIn), ...kitsGiven(step)];
  if (movements.length === 0 && before.characters === after.characters && before.foes === after.foes) return;
  for (const { id, items } of [...Object.values(after.characters), ...Object.values(after.foes)]) {
    const own = movements.filter(({ who }) => who === id);
    const old = findCreature(before, id)?.items ?? (after.characters[id] ? [] : undefined);
    // A foe comes into being with its arms.
    if (!old || (old === items && own.length === 0)) continue;
    const [had, has] = [old.map((item) => item.id), items.map((item) => item.id)];
    ensure(new Set(has).size === has.length, () => `${id} carries one thing twice.`);
    const sides = [
      { what: "came to", found: difference(has, had), told: own.filter(({ count }) => count > 0) },
      { what: "left", found: difference(had, has), told: own.filter(({ count }) => count < 0) },
    ];
    for (const { what, found, told } of sides) {
      const count = Math.abs(sumBy(told, (movement) => movement.count));
      const named = told.flatMap(({ ids }) => ids);
      ensure(
        found.length === count && isSubset(found, named),
        () => `[${found}] ${what} ${id}, but events tell of ${count}: [${named}].`,
      );
    }
  }
}
