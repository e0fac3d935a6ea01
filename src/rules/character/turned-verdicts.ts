import type { GameEvent } from "../events.ts";
import type { Rule } from "../play.ts";

/** The GM's word on one of an action's skill tests, strikes and saves. */
export interface Turned {
  /** Which of them it is, from 0. */
  nth: number;
  passed: boolean;
}

/** The events that `Turned` counts: each follows one call of `play.verdict`. */
export function isVerdict({ type }: GameEvent): boolean {
  return type === "tested" || type === "struck" || type === "saveRolled";
}

/** The rule, with these verdicts in place of the dice's. */
export function withVerdicts<Choice>(rule: Rule<Choice>, turned: readonly Turned[]): Rule<Choice> {
  return (play, choice) => {
    let tests = 0;
    const verdict = (): boolean | undefined => {
      const test = tests++;
      return turned.find(({ nth }) => nth === test)?.passed;
    };
    rule({ ...play, verdict }, choice);
  };
}
