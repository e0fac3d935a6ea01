import { words } from "es-toolkit";
import { pickOne, type Dice } from "../../core/dice.ts";
import type { Coord } from "./geometry.ts";

const ROOTS = words(`
  Ab Akh Al Am Ant Arv Ash Az Bal Bar Bel Bor Bren Cal Cass Cor Dam Dar Del Dov Dur Eb El Esh Far Fen Gal Gor
  Had Hal Hesp Id Il Isk Jas Jor Kal Kar Kesh Kir Lam Lor Lys Mar Mel Mir Nah Ner Nim Ol Ors Ost Pal Per Quen
  Ras Rav Sab Sar Sel Shir Sum Tal Tar Tir Tol Ul Ur Vash Vess Yar Zan Zer`);

const ENDINGS = words(`
  a ad aia an anth ara ary as ash ath ay ek el emar en ene er esh et ia ica id im in ion ira is ith o od on ora
  os ova um un us`);

const NAMES = ROOTS.length * ENDINGS.length;

/**
 * The name of whatever stands in a hex. It takes no dice, and no two hexes within 50 of each other share one:
 * the lists' lengths are coprime, so each number below their product is a different pair.
 */
export function placeName(seed: number, { q, r }: Coord): string {
  const number = (((seed + q * 52 + r * 387) % NAMES) + NAMES) % NAMES;
  return `${ROOTS[number % ROOTS.length]}${ENDINGS[number % ENDINGS.length]}`;
}

/** A name for a place that is on no map, or for a person. */
export function rollPlaceName(dice: Dice): string {
  return pickOne(dice, ROOTS) + pickOne(dice, ENDINGS);
}
