import type { Id } from "../core/actor.ts";
import type { Coord } from "./map/geometry.ts";

/**
 * A step that waits for the GM, under Narrate first. The party has spent its move but has not arrived, and the
 * hex is still hidden, so there is nothing yet for a map, a card, the chronicle or a job to give away.
 */
export interface Narration {
  to: Coord;
  /** It is no step, but a night on which the hex's holders may find the camp, or pursuers reach it. */
  night: boolean;
  /** Those who have reached the camp. */
  pursuers?: Id[];
  /** It is no step, but a look at the next hex by this character. */
  scout?: Id;
  /** The die that says whether there is an encounter. */
  die: number;
  /** For the rest of the arrival's dice, so that the party gets just what the GM was shown. */
  seed: number;
  /** The end of the journey that this step is part of. */
  goal: Coord | null;
}
