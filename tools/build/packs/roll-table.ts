import { isEqual } from "es-toolkit";
import { idsFor, picture, stamped, type Document } from "./document.ts";
import { html } from "./markdown.ts";

export interface Result {
  name: string;
  /** In Markdown. */
  about?: string;
  /** The document that it stands for, and its picture. */
  uuid?: string;
  img?: string;
}

interface Outcomes {
  formula: string;
  /** Each total, in order, with its result. */
  rows: [number, Result][];
}

export interface RandomTable extends Outcomes {
  name: string;
  /** In Markdown. */
  about: string;
}

const FACES = [1, 2, 3, 4, 5, 6];

export function d6(results: readonly Result[]): Outcomes {
  return { formula: "1d6", rows: results.map((result, place) => [place + 1, result]) };
}

export function d6Of(resultOf: (face: number) => Result): Outcomes {
  return d6(FACES.map(resultOf));
}

/** A table of rows and columns, read as the two digits of a d66. */
export function d66(resultOf: (row: number, column: number) => Result): Outcomes {
  const rows = FACES.flatMap((row) =>
    FACES.map((column): [number, Result] => [row * 10 + column, resultOf(row, column)]),
  );
  return { formula: "1d6 * 10 + 1d6", rows };
}

/** Neighbouring totals with the same result become one range. */
function ranges(rows: RandomTable["rows"]): { low: number; high: number; result: Result }[] {
  const merged: ReturnType<typeof ranges> = [];
  for (const [total, result] of rows) {
    const last = merged.at(-1);
    if (last?.high === total - 1 && isEqual(last.result, result)) last.high = total;
    else merged.push({ low: total, high: total, result });
  }
  return merged;
}

export function rollTable(slug: string, { name, about, formula, rows }: RandomTable): Document {
  const newId = idsFor(slug);
  const img = picture("types/table");
  return stamped({
    _id: newId(),
    name,
    img,
    description: html(about),
    formula,
    // Without replacement a draw is written to the table, which a locked pack refuses.
    replacement: true,
    displayRoll: true,
    results: ranges(rows).map(({ low, high, result }) =>
      stamped({
        _id: newId(),
        ...(result.uuid ? { type: "document", documentUuid: result.uuid } : { type: "text" }),
        name: result.name,
        img: result.img ?? img,
        description: html(result.about ?? ""),
        range: [low, high],
        weight: high - low + 1,
        drawn: false,
      }),
    ),
  });
}
