import type { Dice } from "../dice.ts";
import type { Rule } from "../play.ts";

/** An action's dice as they fell, and the places among them of the test to throw again. */
export interface Retake {
  faces: readonly number[];
  from: number;
  through: number;
}

/**
 * Dice that show the same faces again, but for one test's. Those are thrown afresh until the rule next emits an
 * event, so however many the test takes this time, everyone after it keeps their own.
 */
export function retaken<Choice>(rule: Rule<Choice>, { faces, from, through }: Retake, fresh: Dice) {
  let next = 0;
  let retaking = false;
  const dice: Dice = {
    d6() {
      retaking ||= next === from;
      return (retaking ? undefined : faces[next++]) ?? fresh.d6();
    },
  };
  const watched: Rule<Choice> = (play, choice) => {
    const emit: typeof play.emit = (event) => {
      if (retaking) next = through + 1;
      retaking = false;
      play.emit(event);
    };
    rule({ ...play, emit }, choice);
  };
  return { dice, rule: watched };
}
