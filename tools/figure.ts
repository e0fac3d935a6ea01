/** One row of `npm run bench`. With neither bound, it is printed for information. */
export interface Figure {
  name: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
}

export function meetsBudget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

function amount(value: number, unit = ""): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trim();
}

export function formatFigure(figure: Figure): string {
  const { name, value, unit, atMost, atLeast } = figure;
  const bounds = [
    atLeast === undefined ? "" : `≥ ${amount(atLeast, unit)}`,
    atMost === undefined ? "" : `≤ ${amount(atMost, unit)}`,
  ];
  const budget = bounds.join(" ").trim();
  const verdict = budget && (meetsBudget(figure) ? "ok" : "MISSED");
  return `${name.padEnd(66)} ${amount(value, unit).padStart(14)}  ${budget.padEnd(14)} ${verdict}`.trimEnd();
}
