import type { Id } from "../actor.ts";
import { characterOf } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { flagOverflow } from "../character/gains.ts";
import { leaveParty } from "../character/membership.ts";
import { addDebt } from "../debt/ledger.ts";
import { recordedDice, type Dice } from "../dice.ts";
import type { GameEvent } from "../events.ts";
import type { Play, Rule } from "../play.ts";
import { offerFor, rerollPrice, type RerollWay } from "./reroll-offer.ts";

export const UNLIVING_AT = 8;

export interface Reroll {
  who: Id;
  /** Its place among all the dice that the action threw, from 0. */
  die: number;
  way: RerollWay;
}

/** Shows the same faces again, but for one. That one, and any more that are needed, are thrown afresh. */
export function replayedDice(faces: readonly number[], die: number, fresh: Dice): Dice {
  let thrown = 0;
  return { d6: () => (thrown++ === die ? undefined : faces[thrown - 1]) ?? fresh.d6() };
}

function corrupt(play: Play, character: Character): void {
  const who = character.id;
  character.corruption += 1;
  play.emit({ type: "corrupted", who, count: character.corruption, most: UNLIVING_AT });
  if (character.corruption < UNLIVING_AT) return flagOverflow(play, character);
  character.fate = "unliving";
  play.emit({ type: "joinedUnliving", who });
  if (play.campaign.party?.members.includes(who)) leaveParty(play, { who });
}

/**
 * The rule, with a re-roll offered after each test that a character fails. When it is played again after being
 * taken back, the re-rolls `made` so far are paid for, and their dice stand.
 */
export function withRerolls<Choice>(rule: Rule<Choice>, made: readonly Reroll[] = []): Rule<Choice> {
  return (play, choice) => {
    const dice = recordedDice(play.dice);
    const emit = (event: GameEvent): void => {
      play.emit(event);
      const offer = offerFor(play.campaign, event, dice.faces);
      if (offer && !made.some(({ die }) => die === offer.die)) play.emit(offer);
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
