import { rollSum, rowFor, type D6Table, type Dice } from "../dice.ts";
import { GOODS, type GoodKind } from "../items/goods.ts";
import { occupationAt, type Occupation } from "./occupations.ts";

export const RANKS = ["proletarian", "gentry", "noble", "royal"] as const;

export type Rank = (typeof RANKS)[number];

const RANK_TABLE: D6Table<Rank> = ["proletarian", "gentry", "gentry", "noble", "noble", "royal"];

/** Foes by slug, and how many of each. */
export type Guards = Readonly<Record<string, number>>;

export const RETINUES: Record<Rank, Guards> = {
  proletarian: {},
  gentry: { footman: 2 },
  noble: { footman: 2 },
  royal: { panoply: 4, "solitary-predator": 1 },
};

export const FORT_GARRISON: Guards = { footman: 12 };

export interface Representative {
  rank: Rank;
  /** Empty until someone names them. */
  name: string;
  /** What a Proletarian or one of the Gentry has to bargain with. */
  good: GoodKind | null;
  /** A Proletarian's own. */
  occupation: Occupation | null;
}

export function rollRepresentative(dice: Dice, rank = rowFor(RANK_TABLE, dice.d6())): Representative {
  return {
    rank,
    name: "",
    good: rank === "proletarian" || rank === "gentry" ? rowFor(GOODS, dice.d6()) : null,
    occupation: rank === "proletarian" ? occupationAt(rollSum(dice, 2).total) : null,
  };
}
