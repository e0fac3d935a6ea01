import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { Party } from "../campaign/party.ts";
import type { Settlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import type { Play } from "../core/play.ts";

/** Coins in the bank, by settlement. */
export type Accounts = Record<Id, number>;

/** What is banked under a shared debt is the party's. */
export type Holder = Character | Party;

export function allHolders({ characters, parties }: Campaign): Holder[] {
  return [...Object.values(characters), ...Object.values(parties)];
}

export function balanceAt(bank: Settlement, { accounts }: Holder): number {
  return accounts[bank.id] ?? 0;
}

/** Adds to an account, or takes from it, and gives the new balance. */
export function credit(bank: Settlement, holder: Holder, amount: number): number {
  const balance = balanceAt(bank, holder) + amount;
  if (balance > 0) holder.accounts[bank.id] = balance;
  else delete holder.accounts[bank.id];
  return balance;
}

/** The settlements where a character or a party has coins in the bank. */
export function banksOf({ settlements }: Campaign, { accounts }: Holder): Settlement[] {
  return Object.entries(accounts).flatMap(([id, balance]) => (balance > 0 && settlements[id]) || []);
}

/** A member's even share of each of the party's accounts becomes their own, in the same bank. */
export function takeAccountShares(
  play: Play,
  party: Party,
  member: Character,
  sharers: readonly Character[],
): void {
  for (const bank of banksOf(play.campaign, party)) {
    const amount = Math.floor(balanceAt(bank, party) / sharers.length);
    if (amount === 0) continue;
    credit(bank, party, -amount);
    const balance = credit(bank, member, amount);
    play.emit({ type: "accountShared", who: member.id, settlement: bank.id, amount, balance });
  }
}

/** Moves `part` in `of` of each of one holder's accounts to another's, in the same bank. */
export function moveAccounts(play: Play, from: Holder, to: Holder, part = 1, of = 1): void {
  for (const bank of banksOf(play.campaign, from)) {
    const amount = Math.floor((balanceAt(bank, from) * part) / of);
    if (amount === 0) continue;
    credit(bank, from, -amount);
    const balance = credit(bank, to, amount);
    play.emit({ type: "accountMoved", who: to.id, from: from.id, settlement: bank.id, amount, balance });
  }
}
