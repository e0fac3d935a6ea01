import { cloneDeep, difference, pick, uniq } from "es-toolkit";
import { requirePartyFree } from "../../campaign/busy.ts";
import { characterOf, type Campaign } from "../../campaign/campaign.ts";
import type { Character } from "../../campaign/character.ts";
import { record } from "../../campaign/chronicle.ts";
import { asParty } from "../../campaign/focus.ts";
import {
  allParties,
  requireMember,
  MAX_PARTIES,
  membersOf,
  newParty,
  partyOf,
  resetDebtClock,
  type Party,
} from "../../campaign/party.ts";
import { openPursuers } from "../../campaign/privacy.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import type { Id } from "../../core/actor.ts";
import { forbid, refuse, snapshot, type Play } from "../../core/play.ts";
import { moveAccounts } from "../../debt/accounts.ts";
import { settleSharing, shareOutDebt } from "../../debt/sharing.ts";
import { isCollectorHere } from "../pursuit/collectors.ts";

/** The new party is in the same place with the same clock. Escorts, and whoever was met, stay with the old one. */
function splitOff(play: Play, from: Party, leavers: readonly Character[], id: Id): Party {
  const { campaign } = play;
  const parties = allParties(campaign);
  if (parties.length >= MAX_PARTIES) refuse({ reason: "tooManyParties", limit: MAX_PARTIES });
  const members = leavers.map((leaver) => leaver.id);
  const shared = ["at", "settlement", "moved", "ridden", "nights", "gift", "trail", "extortions"] as const;
  const party: Party = {
    ...newParty(id, members),
    ...cloneDeep(pick(snapshot(from), [...shared, "cameFrom", "agentsOn", "atCollector", "parked"])),
    order: (parties.at(-1)?.order ?? 0) + 1,
  };
  moveAccounts(play, from, party, leavers.length, membersOf(campaign).length);
  shareOutDebt(play, from, leavers);
  from.members = difference(from.members, members);
  campaign.parties[id] = party;
  settleSharing(play);
  return party;
}

/** Nobody slips away from a toll, a seizure or a fight. */
function requireLeavers(play: Play, members: readonly Id[]): Character[] {
  const leavers = uniq(members).map((who) => requireMember(play.campaign, who));
  requirePartyFree(play);
  return leavers;
}

/** These members go their own way. The pursuers follow both parties, and the plunder is divided by heads. */
export function splitParty(play: Play, { members }: { members: readonly Id[] }): void {
  const from = partyOf(play);
  const leavers = requireLeavers(play, members);
  const [first] = leavers;
  const heads = membersOf(play.campaign).length;
  if (!first || leavers.length === heads) refuse({ reason: "nobodyLeft" });
  const id = play.newId();
  play.emit({ type: "partySplit", party: id, from: from.id, members: uniq(members) });
  const party = splitOff(play, from, leavers, id);
  party.plunder = Math.floor((from.plunder * leavers.length) / heads);
  from.plunder -= party.plunder;
  party.pursuers = cloneDeep(snapshot(from.pursuers)).map((pursuer) => ({
    ...pursuer,
    id: play.newId(),
    partOf: pursuer.partOf ?? pursuer.id,
  }));
  record(play, "partySplit", { name: first.name, count: leavers.length });
}

/** With no map and no settlement to go by, the table is taken at its word. */
export function canStayHere(campaign: Campaign): boolean {
  const { mapped, settlement } = whereabouts(campaign);
  return settlement !== undefined || !mapped;
}

/** A party that stays where there is a collector is always checked in. */
export function checkInParked(play: Play): void {
  if (!isCollectorHere(play.campaign)) return;
  resetDebtClock(play);
  partyOf(play).atCollector = true;
}

/** They become a parked party of one. Any pursuers keep after the others. */
export function stayBehind(play: Play, { who }: { who: Id }): void {
  const { campaign } = play;
  const from = partyOf(play);
  const leavers = requireLeavers(play, [who]);
  const isAlone = membersOf(campaign).length === 1;
  if (from.parked) refuse({ reason: "staysAlready", who });
  if (!canStayHere(campaign)) forbid(play, { reason: "stayNeedsTown" });
  if (isAlone && openPursuers(campaign).length > 0) forbid(play, { reason: "stayWhilePursued" });
  play.emit({ type: "stayedBehind", who });
  const party = isAlone ? from : splitOff(play, from, leavers, play.newId());
  party.parked = true;
  asParty(play, party, () => checkInParked(play));
  record(play, "stayedBehind", { name: characterOf(campaign, who).name });
}
