import { recordOf } from "../../src/rules/core/records.ts";
import { DECIDERS, RULE_SETTINGS, type Settings } from "../../src/rules/core/settings.ts";
import type { Random } from "./random.ts";

/** How a table plays. */
export interface PlayStyle {
  settings: Settings;
  /** How many characters it keeps in the party. */
  size: number;
  /** It travels on the atlas, and not on a map of its own. */
  usesAtlas: boolean;
  /** Its GM edits the world, steps into fights, and answers some refusals with "Do it anyway". */
  gmEdits: boolean;
  /** Its GM hides fighters, and everyone now and then rolls in private, blind or to themselves. */
  hasSecrets: boolean;
  /** Its party splits, leaves people in towns, and meets again. */
  splits: boolean;
  /** It begins with the adventure that the system ships. */
  adventure: boolean;
  autoRunEnemies: boolean;
}

/** Of every four seeds, one has no house rule or optional ruling, one has them all, and two have some. */
export function playStyleOf(seed: number, random: Random): PlayStyle {
  return {
    settings: {
      ...recordOf(RULE_SETTINGS, () => (seed % 4 < 2 ? seed % 4 === 1 : random.oneIn(2))),
      decider: DECIDERS[seed % DECIDERS.length] ?? "anyone",
      narrateFirst: seed % 5 === 1,
    },
    size: random.pick([1, 2, 3, 4, 4, 4]),
    usesAtlas: seed % 7 !== 6,
    gmEdits: seed % 3 === 2,
    hasSecrets: seed % 5 !== 0,
    splits: seed % 3 === 1 || seed % 6 === 5,
    adventure: seed % 7 === 3,
    autoRunEnemies: seed % 11 > 8,
  };
}
