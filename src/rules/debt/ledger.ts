import { orderBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { partyWith, type Party } from "../campaign/party.ts";
import type { Id } from "../core/actor.ts";
import { snapshot, type Play } from "../core/play.ts";

/** Why a debt changed. */
export interface Cause {
  /** Names a sentence under `CS.Ledger` in the language files. */
  reason: string;
  /** What it was about: a stock item's slug, or else a name or note as someone typed it. */
  subject?: string;
  count?: number;
  /** Ties together the lines of one purchase or toll, while Counterfeit could still cancel it. */
  payment?: Id;
  /** The settlement where that payment was made, if it was in one. */
  paidIn?: Id;
}

/**
 * What the chronicle needs to tell of a trade or an advance. It is kept on the line, since a player may write there
 * with no GM online, and it is undone with the line. Older lines have none of it.
 */
export interface Telling {
  /** The chronicle's entry that came next. */
  entry?: number;
  place?: string;
  /** Its name, if there were several. */
  party?: string;
  /** Of a sale. */
  profit?: number;
  /** The character whom this pack advanced. */
  advanced?: Id;
  /** Struck out of the chronicle. */
  struck?: true;
}

export interface LedgerLine extends Cause {
  subject: string;
  count: number;
  /** Its place in the ledger, from 1. */
  order: number;
  day: number;
  /** Above zero adds to the debt; below pays it off. */
  amount: number;
  told?: Telling;
}

/** Keyed by id, so that two writers cannot erase each other's lines. */
export type Ledger = Record<Id, LedgerLine>;

/** What a ledger adds up to, and the `order` of its last line. A long ledger is slow to read, so it is read once. */
function totalsOf(ledger: Ledger): { balance: number; last: number } {
  let [balance, last] = [0, 0];
  for (const { amount, order } of Object.values(snapshot(ledger))) {
    balance += amount;
    last = Math.max(last, order);
  }
  return { balance, last };
}

export function balanceOf(ledger: Ledger): number {
  return totalsOf(ledger).balance;
}

/** The ledger that a character's dealings go into: their own, or the party's if debt is shared. */
export function ledgerOf(campaign: Campaign, character: Character): Ledger {
  return purseOf(campaign, character).ledger;
}

/** Whose debt and savings a character's are. */
export function purseOf(campaign: Campaign, character: Character): Character | Party {
  return (campaign.settings.sharedDebt && partyWith(campaign, character.id)) || character;
}

/** Below zero is savings. */
export function debtOf(campaign: Campaign, character: Character): number {
  return balanceOf(ledgerOf(campaign, character));
}

/** Says that this action counts on what a character owes or has saved. */
export function restOnLedger(play: Play, character: Character): void {
  play.restOn(purseOf(play.campaign, character).id, "ledger");
}

/** Gives the new balance. */
export function writeLine(play: Play, ledger: Ledger, amount: number, cause: Cause): number {
  const { balance, last } = totalsOf(ledger);
  const { day } = play.campaign;
  // Adding zero turns the -0 of a sale for nothing, which JSON cannot hold, into 0.
  ledger[play.newId()] = { subject: "", count: 1, ...cause, order: last + 1, day, amount: amount + 0 };
  return balance + amount;
}

export function addDebt(play: Play, character: Character, amount: number, cause: Cause): void {
  const ledger = ledgerOf(play.campaign, character);
  const debt = writeLine(play, ledger, amount, cause);
  const whose = ledger === character.ledger ? {} : ({ shared: true } as const);
  play.emit({ type: "debtChanged", who: character.id, amount, debt, cause, ...whose });
}

/** Even shares of a whole number. What is left over goes one each from the highest debt down. */
export function sharesOf(
  campaign: Campaign,
  among: readonly Character[],
  amount: number,
): [Character, number][] {
  const share = Math.trunc(amount / among.length);
  const leftOver = Math.abs(amount % among.length);
  const debtors = among.map((character) => ({ character, debt: debtOf(campaign, character) }));
  return orderBy(debtors, ["debt"], ["desc"]).map(({ character }, place) => [
    character,
    share + (place < leftOver ? Math.sign(amount) : 0),
  ]);
}

/** Shares a cost, or a gain if below zero. */
export function splitDebt(play: Play, among: readonly Character[], amount: number, cause: Cause): void {
  for (const [character, share] of sharesOf(play.campaign, among, amount)) {
    if (share !== 0) addDebt(play, character, share, cause);
  }
}
