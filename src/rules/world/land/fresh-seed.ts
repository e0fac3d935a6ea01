import type { Play } from "../../play.ts";

/** A seed from a new id. One from the dice would show on the card, and give away all that it decides. */
export function freshSeed(play: Play): number {
  return [...play.newId()].reduce((seed, letter) => (seed * 131 + letter.charCodeAt(0)) % 2_147_483_647, 1);
}
