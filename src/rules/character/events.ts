import type { Id } from "../actor.ts";
import type { Refusal } from "../events.ts";
import type { Daily } from "./character.ts";
import type { Choice } from "./skill-effect.ts";
import type { Skill } from "./skills.ts";

export type CharacterEvent =
  | {
      type: "tested";
      who: Id;
      skill: Skill;
      rank: number;
      item: Id | null;
      pips: number;
      die: number | null;
      passed: boolean;
    }
  | { type: "effectWithheld"; who: Id; skill: Skill; why: Refusal }
  | { type: "choicesOffered"; who: Id; skill: Skill; choices: Choice[]; count: number }
  | { type: "vocationTaken"; who: Id; item: Id }
  | { type: "packTaken"; who: Id; items: Id[] }
  | { type: "slotsOverflow"; who: Id; count: number }
  | { type: "advanceOffered"; who: Id }
  | { type: "advanced"; who: Id; stamina: number; points: number }
  | { type: "staminaRestored"; who: Id; amount: number; value: number; max: number }
  | { type: "dayEnded"; day: number };

export type CharacterRefusal =
  | { reason: "noSuchRank"; max: number }
  | { reason: "tooFewPoints"; who: Id; skill: Skill; count: number; left: number }
  | { reason: "usedToday"; who: Id; daily: Daily }
  | { reason: "offerGone" }
  | { reason: "nobodyHurt" }
  | { reason: "notAVocation" }
  | { reason: "startAtTierOne" }
  | { reason: "vocationHeld"; who: Id }
  | { reason: "notNextTier"; who: Id }
  | { reason: "debtNotCleared"; who: Id; debt: number }
  | { reason: "notAtCollector"; who: Id };
