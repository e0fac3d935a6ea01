import type { Id } from "../actor.ts";
import type { Ledger, LedgerLine } from "./ledger.ts";

export interface StatementLine {
  id: Id;
  line: LedgerLine;
  /** What was owed after it. */
  balance: number;
}

/** A ledger's lines, oldest first, with the running total. */
export function statementOf(ledger: Ledger): StatementLine[] {
  let balance = 0;
  return Object.entries(ledger)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, line]) => ({ id, line, balance: (balance += line.amount) }));
}

/** How far the way to the next advance has come: `of` is the most that was owed since the debt was last clear. */
export function progressOf(statement: readonly StatementLine[]): { paid: number; of: number } {
  const owed = statement.at(-1)?.balance ?? 0;
  const lastOwing = statement.findLastIndex(({ balance }) => balance > 0);
  const lastClear = statement.findLastIndex(({ balance }, place) => place < lastOwing && balance <= 0);
  const most = statement.slice(lastClear + 1).reduce((peak, { balance }) => Math.max(peak, balance), 0);
  return { paid: most - Math.max(0, owed), of: most };
}
