import { characterOf } from "../campaign/campaign.ts";
import { requireMembers } from "../campaign/party.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { addDebt, balanceOf, ledgerOf, splitDebt, type Ledger, type LedgerLine } from "./ledger.ts";
import { isPooling } from "./sharing.ts";

interface Entry {
  amount: number;
  note: string;
}

function requireAmount(amount: number): void {
  if (amount === 0) refuse({ reason: "noAmount" });
}

function findLine(play: Play, who: Id, id: Id): { ledger: Ledger; line: LedgerLine } {
  const ledger = ledgerOf(play.campaign, characterOf(play.campaign, who));
  const line = ledger[id] ?? refuse({ reason: "lineGone" });
  return isPooling(line) ? refuse({ reason: "linePooled" }) : { ledger, line };
}

export function addEntry(play: Play, { who, amount, note }: Entry & { who: Id }): void {
  requireAmount(amount);
  addDebt(play, characterOf(play.campaign, who), amount, { reason: "byHand", subject: note });
}

/** A cost for the whole party, or a gain if below zero. */
export function splitEntry(play: Play, { amount, note }: Entry): void {
  requireAmount(amount);
  splitDebt(play, requireMembers(play), amount, { reason: "byHand", subject: note });
}

/** With no note, the line keeps its reason. */
export function correctEntry(
  play: Play,
  { who, line: id, amount, note }: Entry & { who: Id; line: Id },
): void {
  requireAmount(amount);
  const { ledger, line } = findLine(play, who, id);
  const was = line.amount;
  line.amount = amount;
  if (note) Object.assign(line, { reason: "byHand", subject: note, count: 1 });
  play.emit({ type: "entryCorrected", who, was, amount, debt: balanceOf(ledger), cause: line });
}

export function strikeEntry(play: Play, { who, line: id }: { who: Id; line: Id }): void {
  const { ledger, line } = findLine(play, who, id);
  delete ledger[id];
  play.emit({ type: "entryStruck", who, amount: line.amount, debt: balanceOf(ledger), cause: line });
}
