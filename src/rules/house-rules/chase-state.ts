import type { Id } from "../actor.ts";
import type { Side } from "../combat/fields.ts";

/** Those who flee together. */
export interface Runners {
  who: Id[];
  /** They are free at +3 and caught at −3. */
  lead: number;
  /** The players' chance in 6 on each roll, whether they flee or hunt. */
  pips: number;
}

/** Flight and hunt, between the end of a fight and its aftermath. */
export interface Chase {
  prey: Side;
  runners: Runners[];
}
