import { characterOf, today, type Campaign } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { addDebt, debtOf } from "../debt/ledger.ts";
import { forbid, refuse, type Play } from "../play.ts";
import { DAYS_A_MONTH } from "./market-rolls.ts";
import type { Settlement } from "./settlement.ts";
import { callOn, visit, type Visit } from "./visit.ts";

export const BANK_FEE_PERCENT = 5;

export const RAID_ON = 6;

function credit(bank: Settlement, { id }: Character, amount: number): number {
  const balance = (bank.accounts[id] ?? 0) + amount;
  if (balance > 0) bank.accounts[id] = balance;
  else delete bank.accounts[id];
  return balance;
}

export function savingsOf(campaign: Campaign, saver: Character): number {
  return Math.max(0, -debtOf(campaign, saver));
}

export function deposit(play: Play, { settlement, who, amount }: Visit & { amount: number }): void {
  const bank = callOn(play, settlement, "banker");
  const saver = characterOf(play.campaign, who);
  const savings = savingsOf(play.campaign, saver);
  if (amount > savings) forbid(play, { reason: "tooFewSavings", who, savings });
  play.emit({ type: "deposited", who, settlement, amount, balance: credit(bank, saver, amount) });
  addDebt(play, saver, amount, { reason: "deposit", subject: bank.name });
}

/** Needs no Banker: coins are not lost because the GM has since rewritten the settlement. */
export function withdraw(play: Play, { settlement, who, amount }: Visit & { amount: number }): void {
  const bank = visit(play, settlement);
  const saver = characterOf(play.campaign, who);
  const balance = bank.accounts[who] ?? 0;
  if (amount > balance) refuse({ reason: "tooLittleBanked", who, settlement, balance });
  play.emit({ type: "withdrew", who, settlement, amount, balance: credit(bank, saver, -amount) });
  addDebt(play, saver, -amount, { reason: "withdrawal", subject: bank.name });
}

function closeMonth(play: Play, bank: Settlement, saver: Character, held: number): void {
  const account = { who: saver.id, settlement: bank.id };
  const fee = Math.ceil((held * BANK_FEE_PERCENT) / 100);
  const balance = credit(bank, saver, -fee);
  play.emit({ type: "bankFee", ...account, fee, balance });
  if (balance === 0) return;
  const die = play.dice.d6();
  const taken = die >= RAID_ON && debtOf(play.campaign, saver) > 0 ? Math.ceil(balance / 2) : 0;
  play.emit({ type: "bankRaid", ...account, die, taken, balance: credit(bank, saver, -taken) });
  if (taken > 0) addDebt(play, saver, -taken, { reason: "bankRaid", subject: bank.name });
}

/** Runs each night, and acts on the last of every month. */
export function settleBanks(play: Play): void {
  const { campaign } = play;
  if (today(campaign) % DAYS_A_MONTH !== 0) return;
  for (const bank of Object.values(campaign.settlements)) {
    for (const [who, held] of Object.entries(bank.accounts)) {
      const saver = campaign.characters[who];
      if (saver && held > 0) closeMonth(play, bank, saver, held);
    }
  }
}
