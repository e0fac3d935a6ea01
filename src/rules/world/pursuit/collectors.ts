import { requireNoFight } from "../../campaign/busy.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { record } from "../../campaign/chronicle.ts";
import { daysUntilAgents, membersOf, partyOf, resetDebtClock } from "../../campaign/party.ts";
import { hasCollector, settlementHere } from "../../campaign/settlement.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import { canAdvance } from "../../character/vocation.ts";
import { forbid, type Play } from "../../core/play.ts";
import { debtOf } from "../../debt/ledger.ts";
import { areAgentsOut, sendAgents, shakeOff } from "./pursuers.ts";

/** Savings cover nobody else's debt: one debtor is enough to bring the Agents. */
export function partyOwes(campaign: Campaign): boolean {
  return membersOf(campaign).some((member) => debtOf(campaign, member) > 0);
}

/** Runs each dawn. While Agents are already out there is nothing to count down to. */
export function tickDebtClock(play: Play): void {
  if (!partyOwes(play.campaign) || areAgentsOut(play.campaign)) return;
  const count = daysUntilAgents(play.campaign);
  if (count > 0) return play.emit({ type: "debtClock", count });
  sendAgents(play);
}

export function isCollectorHere(campaign: Campaign): boolean {
  const settlement = settlementHere(campaign);
  return settlement !== undefined && hasCollector(settlement);
}

export interface Report {
  /** No GM is online, and only a GM can write in the chronicle. */
  alone?: boolean | undefined;
}

export function reportToCollector(play: Play, { alone }: Report): void {
  requireNoFight(play);
  const party = partyOf(play);
  resetDebtClock(play);
  party.atCollector = true;
  play.emit({ type: "checkedIn", day: party.agentsOn });
  if (!alone) record(play, "checkedIn");
  shakeOff(play, "checkIn");
}

/** With no map and no settlement to go by, the table is taken at its word. */
export function checkIn(play: Play, report: Report = {}): void {
  const { mapped, settlement } = whereabouts(play.campaign);
  if (settlement ? !hasCollector(settlement) : mapped) forbid(play, { reason: "noCollector" });
  reportToCollector(play, report);
  for (const member of membersOf(play.campaign)) {
    if (canAdvance(play.campaign, member)) play.emit({ type: "advanceOffered", who: member.id });
  }
}
