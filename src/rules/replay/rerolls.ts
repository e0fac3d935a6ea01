import { characterOf } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { flagOverflow } from "../character/gains.ts";
import { retire } from "../character/membership.ts";
import { tierOf } from "../character/vocation.ts";
import type { Id } from "../core/actor.ts";
import { recordedDice } from "../core/dice.ts";
import type { GameEvent } from "../core/events.ts";
import type { Play, Rule } from "../core/play.ts";
import type { Settings } from "../core/settings.ts";
import { addDebt } from "../debt/ledger.ts";

export const REROLL_WAYS = ["debt", "corruption"] as const;

export type RerollWay = (typeof REROLL_WAYS)[number];

const REROLL_DEBT_PER_TIER = 20;

interface ThrownTest {
  who: Id;
  test: "skill" | "strike" | "save" | "escape" | "survival" | "chase";
  face: number;
  passed: boolean;
  /** Dice thrown since, that hang on its outcome. */
  trailing?: number;
}

/** The test that an event tells of, if one die decided it. */
function testIn(event: GameEvent): ThrownTest | undefined {
  switch (event.type) {
    case "tested":
      return event.die === null
        ? undefined
        : { who: event.who, test: "skill", face: event.die, passed: event.passed };
    case "struck":
    case "weaponRolled":
      return { who: event.who, test: "strike", face: event.die, passed: event.hit };
    case "saveRolled":
      return { who: event.who, test: "save", face: event.die, passed: event.saved };
    case "verdictRolled": {
      const { who, roll, ransom } = event;
      const trailing = ransom?.faces.length ?? 0;
      return roll ? { who, test: roll.test, face: roll.die, passed: roll.passed, trailing } : undefined;
    }
    case "chaseRolled": {
      const [who, [face, ...more]] = [event.runners[0], event.faces];
      return who && face && more.length === 0
        ? { who, test: "chase", face, passed: face <= event.pips }
        : undefined;
    }
    default:
      return undefined;
  }
}

function rerollPrice(character: Character): number {
  return REROLL_DEBT_PER_TIER * Math.max(1, tierOf(character));
}

/** Debt cannot buy back a survival roll or the worst face: the 6 where low is good, and otherwise the 1. */
function waysToReroll(settings: Settings, { test, face, passed }: ThrownTest): RerollWay[] {
  const pastBuying = test === "survival" || face === (test === "skill" || test === "chase" ? 6 : 1);
  const open = { debt: settings.rerollForDebt && !pastBuying, corruption: settings.rerollForCorruption };
  return REROLL_WAYS.filter((way) => !passed && open[way]);
}

const UNLIVING_AT = 8;

export interface Reroll {
  who: Id;
  /** Which of their tests in the action it is, from 1. */
  nth: number;
  way: RerollWay;
}

function corrupt(play: Play, character: Character): void {
  const who = character.id;
  character.corruption += 1;
  play.emit({ type: "corrupted", who, count: character.corruption, most: UNLIVING_AT });
  if (character.corruption < UNLIVING_AT) return flagOverflow(play, character);
  play.emit({ type: "joinedUnliving", who });
  retire(play, character, "unliving");
}

/**
 * The rule, with a re-roll offered after each test that a character fails. When it is played again after being
 * taken back, the re-rolls `made` so far are paid for, and their dice stand.
 */
export function withRerolls<Choice>(rule: Rule<Choice>, made: readonly Reroll[] = []): Rule<Choice> {
  return (play, choice) => {
    const dice = recordedDice(play.dice);
    const tests: Record<Id, number> = {};
    const emit = (event: GameEvent): void => {
      play.emit(event);
      const thrown = testIn(event);
      const character = thrown && play.campaign.characters[thrown.who];
      if (!thrown || !character) return;
      const { who, face, trailing = 0 } = thrown;
      const nth = (tests[who] = (tests[who] ?? 0) + 1);
      const ways = waysToReroll(play.campaign.settings, thrown);
      // A character has one re-roll for each action.
      const stands = "turned" in event || made.some((reroll) => reroll.who === who);
      if (ways.length === 0 || stands) return;
      const through = dice.faces.length - 1;
      const from = dice.faces.lastIndexOf(face, through - trailing);
      play.emit({
        type: "rerollOffered",
        who,
        nth,
        face,
        from,
        through,
        ways,
        price: rerollPrice(character),
      });
    };
    rule({ ...play, dice, emit }, choice);
    for (const { who, way } of made) {
      const character = characterOf(play.campaign, who);
      play.emit({ type: "rerolled", who, way });
      if (way === "corruption") corrupt(play, character);
      else addDebt(play, character, rerollPrice(character), { reason: "reroll" });
    }
  };
}
