import type * as v from "valibot";
import type { Definitions } from "../../src/commands/definitions/table.ts";
import { packUuid, stableId, type PackName } from "../../src/data/compendia.ts";
import type { Campaign } from "../../src/rules/campaign/campaign.ts";
import type { Character } from "../../src/rules/campaign/character.ts";
import type { Foe } from "../../src/rules/campaign/foe.ts";
import { FOES, newFoe, type FoeSlug } from "../../src/rules/combat/foes.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import { keysOf } from "../../src/rules/core/records.ts";
import { RUNES } from "../../src/rules/items/runes.ts";
import { VOCATIONS } from "../../src/rules/items/vocations.ts";
import type { Random } from "./random.ts";

export type Name = keyof Definitions;
type ArgsOf<N extends Name> = object & v.InferInput<Definitions[N]["args"]>;

export interface Move {
  name: Name;
  args: object;
  /** A card or window would offer it, so the rules must not refuse it. */
  offered?: true;
  /** A player may send it too, but it would mean something else. */
  byGM?: true;
}

/** Who acts, or "". */
export const subjectOf = ({ args }: Move): Id => (args as { who?: Id }).who ?? "";

export function attempt<N extends Name>(name: N, args: ArgsOf<N>): Move {
  return { name, args };
}

export function offer<N extends Name>(name: N, args: ArgsOf<N>): Move {
  return { name, args, offered: true };
}

export interface Situation {
  campaign: Campaign;
  random: Random;
  /** Some character, most often of the party. */
  hero: Character;
  who: Id;
}

/** Things that someone might try, with no thought for whether they are allowed. */
export type RandomMoves = { [N in Name]?: (moment: Situation) => ArgsOf<N> };

const inPack = <Slug extends string>(pack: PackName, slugs: Slug[]) =>
  new Map(slugs.map((slug) => [packUuid(pack, slug), slug]));

/** The slugs of what play seldom brings in, by the address that each has in the compendium. */
export const GIFTS = inPack("equipment", [
  "serpent-blood",
  "poison",
  "shield",
  "horse",
  "flying-mount",
  ...keysOf(RUNES),
]);

export const COMPENDIUM = {
  gifts: GIFTS,
  vocations: inPack("vocations", Object.keys(VOCATIONS)),
  foes: inPack("foes", keysOf(FOES)),
};

/** A foe as a compendium or a table gives it. Copies keep its items' ids, so those have the 16 characters of any id. */
export function patternOf(campaign: Campaign, slug: FoeSlug): Foe {
  let made = 0;
  return { ...newFoe(campaign, slug, () => `pattern${String(made++).padStart(9, "0")}`), name: "Recruit" };
}

/** The GM's RollTables, of which the last has been deleted. */
export const TABLES = ["road", "holed", "empty", "loop", "odd", "gone"] as const;

export const tableUuid = (name: string): string => `RollTable.${stableId(name)}`;
