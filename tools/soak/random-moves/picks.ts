// What several kinds of move choose among.
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { coordOf, neighborsOf, ORIGIN, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import type { Situation } from "../move.ts";

export const nothing = () => ({});

/** The key of one of a record's entries. */
export const keyIn = ({ random }: Situation, record: object): string => random.pick(Object.keys(record));

/** For what would keep a campaign from growing old. */
export const seldom = <Args>({ random }: Situation, args: Args, when = true): Args =>
  random.pick(when && random.oneIn(10) ? [args] : []);

export const here = ({ campaign }: Situation): Coord => coordOf(journeyIn(campaign).at ?? ORIGIN);

export const nextDoor = (now: Situation): Coord => now.random.pick(neighborsOf(here(now)));

/** The party's hex as often as not, since a change there has the most to disturb. */
export const near = (now: Situation): Coord => (now.random.oneIn(2) ? here(now) : nextDoor(now));

/** Mostly the one that the party is in. */
export function town(now: Situation): { settlement: Id } {
  const own = !now.random.oneIn(12) && journeyIn(now.campaign).settlement;
  return { settlement: own || keyIn(now, now.campaign.settlements) };
}

export const somePerson = (now: Situation) => ({ person: keyIn(now, now.campaign.people) });

export const someCombatant = (now: Situation): Id => keyIn(now, fightIn(now.campaign)?.combatants ?? {});
