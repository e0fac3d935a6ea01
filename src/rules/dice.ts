import { sum } from "es-toolkit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** The game's only source of chance. */
export interface Dice {
  d6(): number;
}

/** The same seed gives the same faces on every machine. */
export function seededDice(seed: number): Dice {
  const generator = mersenne(seed);
  return { d6: () => uniformInt(generator, 1, 6) };
}

/** Shows the given faces in order, and throws if asked for more. */
export function scriptedDice(faces: readonly number[]): Dice {
  let next = 0;
  return {
    d6() {
      const face = faces[next++];
      if (face === undefined) throw new RangeError(`Only ${faces.length} dice were scripted.`);
      return face;
    },
  };
}

/** Dice that remember every face they showed. */
export function recordedDice(dice: Dice): Dice & { faces: number[] } {
  const faces: number[] = [];
  return {
    faces,
    d6() {
      const face = dice.d6();
      faces.push(face);
      return face;
    },
  };
}

/** A roll of several dice, kept with its faces so that a card can show them. */
export interface Rolled {
  faces: number[];
  total: number;
}

function throwDice(dice: Dice, count: number): number[] {
  return Array.from({ length: count }, () => dice.d6());
}

/** 3d6 is `rollSum(dice, 3)`. */
export function rollSum(dice: Dice, count: number): Rolled {
  const faces = throwDice(dice, count);
  return { faces, total: sum(faces) };
}

/** d66 is `rollDigits(dice, 2)`: each die is one digit. */
export function rollDigits(dice: Dice, count: number): Rolled {
  const faces = throwDice(dice, count);
  return { faces, total: faces.reduce((number, face) => number * 10 + face, 0) };
}

export type D6Table<T> = readonly [T, T, T, T, T, T];

export function rowFor<T>(table: D6Table<T>, face: number): T {
  const row = table[face - 1];
  if (row === undefined) throw new RangeError(`A d6 cannot show ${face}.`);
  return row;
}

/** An even choice among any number of options, made with d6s alone. */
export function pickOne<T>(dice: Dice, options: readonly T[]): T {
  if (options.length === 0) throw new RangeError("There is nothing to pick from.");
  for (;;) {
    let outcomes = 1;
    let outcome = 0;
    for (; outcomes < options.length; outcomes *= 6) outcome = outcome * 6 + dice.d6() - 1;
    // Outcomes past the last whole lap of the options would favour the first ones.
    if (outcome < outcomes - (outcomes % options.length)) return options[outcome % options.length] as T;
  }
}
