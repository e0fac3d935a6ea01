import type { Id } from "../actor.ts";
import type { Rolled } from "../dice.ts";
import type { PursuerKind } from "./encounter.ts";

export type WorldEvent =
  /** `place` is the name of the settlement that they leave from, if one is known. */
  | { type: "pursuersSent"; id: Id; band: PursuerKind; rolled: Rolled; place: string; mapped: boolean }
  | { type: "extortionCounted"; die: number; earlier: number; reported: boolean }
  | { type: "pursuitEnded"; band: PursuerKind };

export type WorldRefusal = never;
