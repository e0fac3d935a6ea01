import { isEqual } from "es-toolkit";
import type { Id } from "../../src/rules/actor.ts";
import type { Campaign } from "../../src/rules/campaign.ts";
import { recordedDice, seededDice, type Dice } from "../../src/rules/dice.ts";
import type { EventOf, GameEvent, Refusal } from "../../src/rules/events.ts";
import { retaken } from "../../src/rules/house-rules/replay.ts";
import type { RerollWay } from "../../src/rules/house-rules/reroll-offer.ts";
import { withRerolls } from "../../src/rules/house-rules/reroll.ts";
import { rewound, stepsBetween } from "../../src/rules/house-rules/rewind.ts";
import { applyRule, type Rule } from "../../src/rules/play.ts";
import { insist } from "./audit/fault.ts";
import { RULES, type Move } from "./move.ts";

/** A move that the rules accepted. */
export interface Step {
  move: Move;
  before: Campaign;
  after: Campaign;
  events: GameEvent[];
  faces: number[];
}

export interface Refusing {
  move: Move;
  before: Campaign;
  refused: Refusal;
  overrulable: boolean;
}

/** Plays moves as commands do, but on plain data, with seeded dice and counted ids. */
export class Game {
  readonly #dice: Dice;
  #ids = 0;

  constructor(seed: number) {
    this.#dice = seededDice(seed);
  }

  #newId = (): Id => `id${String(++this.#ids).padStart(14, "0")}`;

  #apply(
    before: Campaign,
    move: Move,
    rule: Rule<object>,
    thrown: Dice,
    overruled: boolean,
  ): Step | Refusing {
    const dice = recordedDice(thrown);
    const outcome = applyRule(before, rule, move.args, { dice, overruled, newId: this.#newId });
    if (outcome.refused) return { move, before, ...outcome };
    return { move, before, after: outcome.campaign, events: outcome.events, faces: dice.faces };
  }

  play(before: Campaign, move: Move, overruled = false): Step | Refusing {
    return this.#apply(before, move, withRerolls(RULES[move.name] as Rule<object>), this.#dice, overruled);
  }

  /** The step as it goes when one of its dice is thrown again. */
  reroll(
    { move, before, after, faces }: Step,
    offered: EventOf<"rerollOffered">,
    way: RerollWay,
  ): Step | Refusing {
    const start = rewound(after, stepsBetween(before, after));
    insist(isEqual(start, before), () => "A re-roll does not start from where the first try did.");
    const { who, nth, from, through } = offered;
    const offering = withRerolls(RULES[move.name] as Rule<object>, [{ who, nth, way }]);
    const { rule, dice } = retaken(offering, { faces, from, through }, this.#dice);
    return this.#apply(before, move, rule, dice, false);
  }
}
