import type { Id } from "../actor.ts";
import { characterOf } from "../campaign.ts";
import { settleSharing, takeShare } from "../debt/sharing.ts";
import { forbid, refuse, type Play } from "../play.ts";
import { membersOf, partyOf } from "./party.ts";

export function joinParty(play: Play, { who }: { who: Id }): void {
  const character = characterOf(play.campaign, who);
  if (play.campaign.party?.members.includes(who)) refuse({ reason: "alreadyMember", who });
  if (character.fate !== "alive") forbid(play, { reason: "notAlive", who });
  character.fate = "alive";
  const { members } = partyOf(play);
  if (!members.includes(who)) members.push(character.id);
  play.emit({ type: "joinedParty", who });
  settleSharing(play);
}

export function leaveParty(play: Play, { who }: { who: Id }): void {
  const party = partyOf(play);
  if (!party.members.includes(who)) refuse({ reason: "notMember", who });
  play.emit({ type: "leftParty", who });
  takeShare(play, party, characterOf(play.campaign, who), membersOf(play.campaign));
  party.members = party.members.filter((id) => id !== who);
}
