import type { Character, Daily } from "../campaign/character.ts";
import type { Skill } from "../campaign/skills.ts";
import type { Id } from "../core/actor.ts";
import type { Rolled } from "../core/dice.ts";
import type { Refusal } from "../core/events.ts";
import type { Answer } from "../day/oracle.ts";
import type { TestEvent, TestRefusal } from "../house-rules/test-events.ts";
import type { RuneProfile } from "../items/runes.ts";
import type { Choice } from "../skills/skill-effect.ts";

export type CharacterEvent =
  | TestEvent
  | {
      type: "tested";
      who: Id;
      skill: Skill;
      rank: number;
      item: Id | null;
      pips: number;
      modifier: number;
      help: number;
      /** The one of `faces` that counts, or null where nothing was rolled. */
      die: number | null;
      faces: number[];
      passed: boolean;
      /** The GM has gone against the die. */
      turned?: boolean;
    }
  | { type: "rankSet"; who: Id; skill: Skill; from: number; to: number; count: number }
  | { type: "effectWithheld"; who: Id; skill: Skill; why: Refusal }
  | { type: "choicesOffered"; who: Id; skill: Skill; choices: Choice[]; count: number; offer?: Id }
  | { type: "choiceDefaulted"; who: Id; skill: Skill }
  | { type: "testRequested"; among: Id[]; skill: Skill; request?: Id }
  | { type: "coinsRolled"; skill: Skill; coins: Rolled }
  | { type: "caughtStealing"; who: Id }
  | { type: "gathered"; who: Id; item: Id; count: number; slug: string }
  | { type: "weaponCoated"; who: Id; item: Id; dose: Id }
  | { type: "runeMemorised"; who: Id; item: Id }
  | { type: "runeRead"; who: Id; item: Id; memorised: boolean }
  | { type: "runeTookEffect"; effect: RuneProfile["effect"]; roll: Rolled }
  | { type: "oracleAnswered"; question: string; answer: Answer; faces: number[] }
  /** Two d66, one for each word. */
  | { type: "oraclePrompted"; faces: number[] }
  | { type: "joinedParty"; who: Id }
  | { type: "leftParty"; who: Id }
  | { type: "fateSet"; who: Id; fate: Character["fate"] }
  | { type: "vocationTaken"; who: Id; item: Id }
  | { type: "packTaken"; who: Id; items: Id[] }
  | { type: "slotsOverflow"; who: Id; count: number }
  | { type: "advanceOffered"; who: Id }
  | { type: "advanced"; who: Id; stamina: number; points: number }
  | { type: "staminaRestored"; who: Id; amount: number; value: number; max: number }
  | { type: "daySet"; was: number; day: number; agentsOn: number }
  | { type: "daysHalted"; day: number; meant: number }
  | { type: "agentsDaySet"; was: number; day: number }
  | { type: "dayEnded"; day: number };

export type CharacterRefusal =
  | TestRefusal
  | { reason: "nothingGrows" }
  | { reason: "noPoisonHere" }
  | { reason: "noPocketsHere" }
  | { reason: "noMonolithHere" }
  | { reason: "monolithTried"; who: Id }
  | { reason: "noSuchRank"; max: number }
  | { reason: "tooFewPoints"; who: Id; skill: Skill; count: number; left: number }
  | { reason: "ranksSettled"; who: Id }
  | { reason: "notBestRider"; who: Id }
  | { reason: "usedToday"; who: Id; daily: Daily }
  | { reason: "offerGone" }
  | { reason: "requestGone" }
  | { reason: "requestAnswered" | "noChance"; who: Id }
  | { reason: "tooManyDays"; limit: number }
  | { reason: "effectNeedsGM" }
  | { reason: "nobodyHurt" }
  | { reason: "notForSale" }
  | { reason: "cannotCoat" }
  | { reason: "alreadyCoated"; item: Id }
  | { reason: "notARune" }
  | { reason: "alreadyMemorised"; item: Id }
  | { reason: "cannotReadRunes"; who: Id }
  | { reason: "tooWearyToCast"; who: Id }
  | { reason: "chooseAGood" }
  | { reason: "partyEmpty" }
  | { reason: "alreadyMember"; who: Id }
  | { reason: "notMember" | "notAlive"; who: Id }
  | { reason: "notAVocation" }
  | { reason: "startAtTierOne" }
  | { reason: "vocationHeld"; who: Id }
  | { reason: "notNextTier"; who: Id }
  | { reason: "debtNotCleared"; who: Id; debt: number }
  | { reason: "notAtCollector"; who: Id };
