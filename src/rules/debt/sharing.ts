import { sumBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { membersOf, type Party } from "../campaign/party.ts";
import { snapshot, type Play } from "../core/play.ts";
import { banksOf, takeAccountShares } from "./accounts.ts";
import { balanceOf, writeLine, type LedgerLine } from "./ledger.ts";

/** Moves debt from a member's ledger to the party's, or back if below zero. */
function transfer(play: Play, party: Party, member: Character, amount: number, reason: string): void {
  if (amount === 0) return;
  writeLine(play, member.ledger, -amount, { reason, subject: member.name });
  writeLine(play, party.ledger, amount, { reason, subject: member.name });
}

/** Such a line has its twin in another ledger, and a member's share is worked out from them. */
export function isPooling({ reason }: LedgerLine): boolean {
  return reason === "pooled" || reason === "unpooled";
}

/** What a member brought to the shared debt and has not taken back. */
function stakeOf({ ledger }: Character): number {
  return -sumBy(Object.values(snapshot(ledger)).filter(isPooling), ({ amount }) => amount);
}

/** A member takes back what they brought, and an even share of what `sharers` have gained or spent since. */
function takeDebtShare(play: Play, party: Party, member: Character, sharers: readonly Character[]): void {
  const stake = stakeOf(member);
  const dealings = balanceOf(party.ledger) - sumBy(sharers, stakeOf);
  const share = Math.trunc(dealings / sharers.length);
  transfer(play, party, member, -stake, "unpooled");
  transfer(play, party, member, -share, "share");
  if (stake || share) play.emit({ type: "debtUnpooled", who: member.id, debt: balanceOf(member.ledger) });
}

/** Their share of the debt and of the bank accounts. */
export function takeShare(play: Play, party: Party, member: Character, sharers: readonly Character[]): void {
  takeDebtShare(play, party, member, sharers);
  takeAccountShares(play, party, member, sharers);
}

/** The party keeps nothing: each member in turn takes their share of what is left. */
export function shareOutAll(play: Play, party: Party): void {
  const members = membersOf(play.campaign, party);
  members.forEach((member, place) => takeShare(play, party, member, members.slice(place)));
}

/** Each of these members takes their share of the debt, to bring it to another party's. */
export function shareOutDebt(play: Play, party: Party, leavers: readonly Character[]): void {
  if (play.campaign.settings.sharedDebt) play.restOn(party.id, "ledger");
  let sharers = membersOf(play.campaign, party);
  for (const leaver of leavers) {
    takeDebtShare(play, party, leaver, sharers);
    sharers = sharers.filter(({ id }) => id !== leaver.id);
  }
}

/** Whether some debt lies in a ledger that the shared-debt setting has put out of use. */
export function isMisplaced(campaign: Campaign): boolean {
  return Object.values(campaign.parties).some((party) =>
    membersOf(campaign, party).some((member) =>
      campaign.settings.sharedDebt
        ? balanceOf(member.ledger) !== 0
        : stakeOf(member) !== 0 || balanceOf(party.ledger) !== 0 || banksOf(campaign, party).length > 0,
    ),
  );
}

/** Puts every coin in the ledger where the shared-debt setting says it belongs. A second run does nothing. */
export function settleSharing(play: Play): void {
  const settle = play.campaign.settings.sharedDebt ? poolDebts : shareOutAll;
  for (const party of Object.values(play.campaign.parties)) settle(play, party);
}

function poolDebts(play: Play, party: Party): void {
  for (const member of membersOf(play.campaign, party)) {
    const amount = balanceOf(member.ledger);
    transfer(play, party, member, amount, "pooled");
    if (amount) play.emit({ type: "debtPooled", who: member.id, amount, debt: balanceOf(party.ledger) });
  }
}
