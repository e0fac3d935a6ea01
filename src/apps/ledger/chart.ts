import type { StatementLine } from "../../rules/debt/statement.ts";

/** More steps than this would be finer than the chart's pixels. */
const MOST_STEPS = 150;

export interface DebtChart {
  /** SVG paths in a box of 100 by 100. */
  line: string;
  area: string;
  /** How far down the box no debt lies. */
  zero: number;
  most: number;
  firstDay: number;
  lastDay: number;
}

/** Debt over time, a step for each entry. */
export function debtChartOf(statement: readonly StatementLine[]): DebtChart | undefined {
  const [first, last] = [statement[0], statement.at(-1)];
  if (!first || !last) return undefined;
  const stride = Math.ceil(statement.length / MOST_STEPS);
  const balances = statement
    .filter((_, place) => (statement.length - 1 - place) % stride === 0)
    .map(({ balance }) => balance);
  const most = statement.reduce((peak, { balance }) => Math.max(peak, balance), 0);
  const span = most - Math.min(0, ...balances) || 1;
  const y = (balance: number): number => Math.round((1000 * (most - balance)) / span) / 10;
  const steps = balances.map(
    (balance, place) => `V${y(balance)}H${((100 * (place + 1)) / balances.length).toFixed(1)}`,
  );
  const line = `M0 ${y(0)}${steps.join("")}`;
  return {
    line,
    area: `${line}V${y(0)}Z`,
    zero: y(0),
    most,
    firstDay: first.line.day,
    lastDay: last.line.day,
  };
}
