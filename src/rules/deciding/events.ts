import type { Proposal } from "../campaign/proposal.ts";
import type { Id } from "../core/actor.ts";

export type DecidingEvent =
  | { type: "leaderChosen"; who: Id }
  | { type: "proposed"; proposal: Proposal }
  | { type: "proposalDeclined"; proposal: Proposal; withdrawn: boolean }
  | { type: "narrationBegan"; night?: true; scouting?: true }
  | { type: "campUnseen" };

export type DecidingRefusal =
  { reason: "leadsAlready"; who: Id } | { reason: "proposalOver" | "gmIsPreparing" | "nothingToShow" };
