import { sumBy, uniq } from "es-toolkit";
import { characterOf, type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { membersOf } from "../campaign/party.ts";
import type { Settlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { forbid, refuse, snapshot, type Play } from "../core/play.ts";
import { allHolders, balanceAt, credit, type Holder } from "../debt/accounts.ts";
import { addDebt, balanceOf, debtOf, purseOf, restOnLedger, writeLine } from "../debt/ledger.ts";
import { settleSharing } from "../debt/sharing.ts";
import { DAYS_A_MONTH } from "./market-rolls.ts";
import { visit, visitOccupation, type Visit } from "./visit.ts";

export const BANK_FEE_PERCENT = 5;

export const RAID_ON = 6;

/** The accounts that a character may take from, in the order that they are emptied. */
function holdersFor(campaign: Campaign, saver: Character): Holder[] {
  return uniq([purseOf(campaign, saver), saver]);
}

export function bankedFor(campaign: Campaign, bank: Settlement, who: Id): number {
  return sumBy(holdersFor(campaign, characterOf(campaign, who)), (holder) => balanceAt(bank, holder));
}

export function savingsOf(campaign: Campaign, saver: Character): number {
  return Math.max(0, -debtOf(campaign, saver));
}

export function deposit(play: Play, { settlement, who, amount }: Visit & { amount: number }): void {
  const bank = visitOccupation(play, settlement, "banker");
  const saver = characterOf(play.campaign, who);
  const savings = savingsOf(play.campaign, saver);
  if (amount > savings) forbid(play, { reason: "tooFewSavings", who, savings });
  const holder = purseOf(play.campaign, saver);
  restOnLedger(play, saver);
  play.emit({ type: "deposited", who: holder.id, settlement, amount, balance: credit(bank, holder, amount) });
  addDebt(play, saver, amount, { reason: "deposit", subject: bank.name });
}

/** Whose ledger an account's coins go to. Any member stands for the party. */
function saverOf(campaign: Campaign, holder: Holder): Character | undefined {
  return "members" in holder ? membersOf(campaign, holder)[0] : holder;
}

function payOut(play: Play, bank: Settlement, holder: Holder, saver: Character, amount: number): void {
  const balance = credit(bank, holder, -amount);
  play.emit({ type: "withdrew", who: holder.id, settlement: bank.id, amount, balance });
  const cause = { reason: "withdrawal", subject: bank.name };
  if (holder.id === purseOf(play.campaign, saver).id) return addDebt(play, saver, -amount, cause);
  // A member's own coins join the shared debt as something that they brought, and can take away again.
  writeLine(play, saver.ledger, -amount, cause);
  play.emit({ type: "debtChanged", who: saver.id, amount: -amount, debt: balanceOf(saver.ledger), cause });
  settleSharing(play);
}

/** Needs no Banker: coins are not lost because the GM has since rewritten the settlement. */
export function withdraw(play: Play, { settlement, who, amount }: Visit & { amount: number }): void {
  const bank = visit(play, settlement);
  const saver = characterOf(play.campaign, who);
  const balance = bankedFor(play.campaign, bank, who);
  if (amount > balance) refuse({ reason: "tooLittleBanked", who, settlement, balance });
  let left = amount;
  for (const holder of holdersFor(play.campaign, saver)) {
    const part = Math.min(left, balanceAt(bank, holder));
    if (part > 0) payOut(play, bank, holder, saver, part);
    left -= part;
  }
}

/** Gives all that is in an account back to its holder, wherever they are. */
export function closeAccount(play: Play, bank: Settlement, holder: Holder): void {
  const [held, saver] = [balanceAt(bank, holder), saverOf(play.campaign, holder)];
  if (saver && held > 0) payOut(play, bank, holder, saver, held);
}

function closeMonth(play: Play, bank: Settlement, holder: Holder, saver: Character): void {
  const account = { who: holder.id, settlement: bank.id };
  const fee = Math.ceil((balanceAt(bank, holder) * BANK_FEE_PERCENT) / 100);
  const balance = credit(bank, holder, -fee);
  play.emit({ type: "bankFee", ...account, fee, balance });
  if (balance === 0) return;
  const die = play.dice.d6();
  const taken = die >= RAID_ON && debtOf(play.campaign, saver) > 0 ? Math.ceil(balance / 2) : 0;
  play.emit({ type: "bankRaid", ...account, die, taken, balance: credit(bank, holder, -taken) });
  if (taken > 0) addDebt(play, saver, -taken, { reason: "bankRaid", subject: bank.name });
}

/** Runs each night, and acts on the last of every month. */
export function settleBanks(play: Play): void {
  const { campaign } = play;
  if (campaign.day % DAYS_A_MONTH !== 0) return;
  const holders = allHolders(campaign).filter(({ accounts }) => Object.keys(accounts).length > 0);
  for (const bank of Object.values(snapshot(campaign.settlements))) {
    for (const holder of holders) {
      const saver = saverOf(campaign, holder);
      if (saver && balanceAt(bank, holder) > 0) closeMonth(play, bank, holder, saver);
    }
  }
}
