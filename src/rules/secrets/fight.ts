import { isEmptyObject, mapValues, sortBy } from "es-toolkit";
import type { Combatant } from "../campaign/combatant.ts";
import { isPrepared, type Fight } from "../campaign/fight.ts";
import type { Id } from "../core/actor.ts";
import { hidingFrom, onlyKnown, type Viewer } from "./viewer.ts";

export function isOutOfSight(fight: Fight, viewer: Viewer): boolean {
  return isPrepared(fight) && !viewer.seesFight(fight.id);
}

/** A blow from someone unseen is from nobody. */
function withoutStrikers(one: Combatant, unseen: Id[]): Combatant {
  const { pending, unstruck } = one;
  return {
    ...one,
    pending: pending && unseen.includes(pending.by) ? { ...pending, by: "", weapon: "" } : pending,
    unstruck: unstruck?.dose && unseen.includes(unstruck.dose.by) ? { ...unstruck, dose: null } : unstruck,
  };
}

function fightWithout(fight: Fight, unseen: Id[]): Fight | null {
  const isSeen = (who: Id): boolean => !unseen.includes(who);
  const seen = onlyKnown(fight.combatants, ({ creature }) => isSeen(creature));
  if (isEmptyObject(seen) && !isEmptyObject(fight.combatants)) return null;
  const { charge } = fight;
  // A gap in the order would show where someone is missing.
  const inOrder = sortBy(Object.values(seen), ["order"]);
  return {
    ...fight,
    combatants: mapValues(seen, (one) => ({
      ...withoutStrikers(one, unseen),
      order: inOrder.indexOf(one) + 1,
    })),
    away: {},
    charge:
      charge && isSeen(charge.rider)
        ? { ...charge, targets: charge.targets.filter(isSeen), braced: charge.braced.filter(isSeen) }
        : null,
  };
}

/**
 * A player knows of a hidden fighter only if it is their own, and of no fight that has only hidden ones or
 * is prepared on a scene that they cannot see.
 * The turn needs no care here: the engine never lets it wait for the hidden.
 */
export function knownFight(fight: Fight, viewer: Viewer): Fight | null {
  return isOutOfSight(fight, viewer) ? null : fightWithout(fight, hidingFrom(viewer, fight.combatants));
}
