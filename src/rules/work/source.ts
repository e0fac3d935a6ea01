import type { JobPlace } from "../campaign/job.ts";
import { isSameHex } from "../campaign/map/geometry.ts";
import type { Settlement } from "../campaign/settlement.ts";
import { seededDice, type Dice } from "../core/dice.ts";
import type { Play } from "../core/play.ts";
import { seedOf } from "../world/land/survey.ts";
import { imaginedSurroundings, surroundingsOf, type Surroundings } from "./surroundings.ts";

/** Where jobs and rumors are being made, and what they can be made from. */
export interface Source extends Surroundings {
  town: Settlement | undefined;
  home: JobPlace | null;
  /** Its own, so that a journey's dice fall as they would as written, and work falls alike if a roll is played again. */
  dice: Dice;
}

export function sourceAt({ campaign }: Play, town: Settlement | undefined, home: JobPlace | null): Source {
  const { atlas, day, work } = campaign;
  const dice = seededDice(seedOf(JSON.stringify([atlas.seed, day, home, work.told])));
  const land = home?.at ? surroundingsOf(campaign, dice, home.at) : imaginedSurroundings(dice);
  return { ...land, town, home, dice };
}

export function isSamePlace(one: JobPlace | null, other: JobPlace | null): boolean {
  if (!one || !other) return false;
  if (one.at) return isSameHex(one.at, other.at);
  return one.settlement ? one.settlement === other.settlement : one.name === other.name;
}
