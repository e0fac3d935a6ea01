import { sum } from "es-toolkit";
import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

function parseTerm(text: string, formula: string): RollTerm {
  const [, number, faces, flavor] = /^(\d*)(?:d(\d+))?(?:\[(.*)\])?$/i.exec(text.trim()) ?? [];
  const options = flavor ? { flavor } : {};
  if (faces) return new Die({ number: Number(number || 1), faces: Number(faces), options });
  if (number) return new NumericTerm({ number: Number(number), options });
  throw new Error(
    `"${formula}" is not a roll that the table knows: use dice such as 2d6, whole numbers and + - * /.`,
  );
}

/** Dice and whole numbers, joined by the four operators. */
export const parseFormula = (formula: string): RollTerm[] =>
  formula
    .split(/([-+*/])(?![^[]*\])/)
    .map((text, index) => (index % 2 ? new OperatorTerm({ operator: text }) : parseTerm(text, formula)));

export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let operator: string | undefined = "+";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operator = term.operator;
      continue;
    }
    if (!operator) throw new Error("The terms of a Roll must be joined by operators.");
    const value = Number(term.total);
    if (operator === "+" || operator === "-") addends.push(operator === "+" ? value : -value);
    else addends.push(operator === "*" ? (addends.pop() ?? 0) * value : (addends.pop() ?? 0) / value);
    operator = undefined;
  }
  return sum(addends);
}
