import type { Id } from "../actor.ts";
import { characterOf } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { flagOverflow } from "../character/gains.ts";
import { leaveParty } from "../character/membership.ts";
import { addDebt } from "../debt/ledger.ts";
import type { Dice } from "../dice.ts";
import type { EventOf, GameEvent } from "../events.ts";
import { refuse, type Play, type Rule } from "../play.ts";
import { rerollPrice, type RerollWay } from "./reroll-offer.ts";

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

/** Refuses a re-roll that the action's events did not offer. */
export function requireOffer(
  events: readonly GameEvent[],
  { who, die, way }: Reroll,
): EventOf<"rerollOffered"> {
  const offers = events.filter((event) => event.type === "rerollOffered");
  const offer = offers.find((made) => made.who === who && made.die === die && made.ways.includes(way));
  return offer ?? refuse({ reason: "noReroll" });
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
 * The rule as it is played again after being taken back: every re-roll made of it so far is paid for, and
 * none of those dice is offered again.
 */
export function withRerolls<Choice>(rule: Rule<Choice>, rerolls: readonly Reroll[]): Rule<Choice> {
  const stands = (event: GameEvent): boolean =>
    event.type === "rerollOffered" && rerolls.some(({ die }) => die === event.die);
  return (play, choice) => {
    for (const { who, way } of rerolls) play.emit({ type: "rerolled", who, way });
    rule({ ...play, emit: (event) => stands(event) || play.emit(event) }, choice);
    for (const { who, way } of rerolls) {
      const character = characterOf(play.campaign, who);
      if (way === "corruption") corrupt(play, character);
      else addDebt(play, character, rerollPrice(character), { reason: "reroll" });
    }
  };
}
