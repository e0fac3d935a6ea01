import type { Id } from "../actor.ts";
import type { Task } from "./help.ts";
import type { FailedTest, RerollWay } from "./reroll-offer.ts";

/** What assistance and re-rolls add to a test. */
export type TestEvent =
  | { type: "helpAsked"; who: Id; task: Task; helpers: { who: Id; bonus: number }[] }
  | { type: "assisted"; who: Id; to: Id; task: Task; bonus: number }
  | ({ type: "rerollOffered"; die: number; ways: RerollWay[]; price: number } & FailedTest)
  | { type: "rerolled"; who: Id; way: RerollWay }
  | { type: "corrupted"; who: Id; count: number; most: number }
  | { type: "joinedUnliving"; who: Id };

export type TestRefusal =
  | { reason: "houseRuleOff" }
  | { reason: "nobodyToHelp"; who: Id }
  | { reason: "alreadyHelping"; who: Id }
  | { reason: "helpEnough"; who: Id }
  | { reason: "noReroll" }
  | { reason: "rerollTooLate" };
