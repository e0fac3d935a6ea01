import { isPooling } from "../../rules/debt/sharing.ts";
import type { StatementLine } from "../../rules/debt/statement.ts";
import { debtChartOf } from "./chart.ts";
import { causeText } from "./words.ts";

/** Only so many lines are drawn at a time, however long the ledger. */
const LINES_A_PAGE = 40;

/** Newest first. */
export function ledgerView(statement: readonly StatementLine[], pages: number) {
  const lines = statement
    .slice(-pages * LINES_A_PAGE)
    .reverse()
    .map(({ id, line, balance }) => ({
      id,
      day: line.day,
      amount: line.amount,
      text: causeText(line),
      balance,
      correctable: !isPooling(line),
    }));
  return { lines, earlier: statement.length - lines.length, chart: debtChartOf(statement) };
}
