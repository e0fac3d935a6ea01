import { requireNoFight, requirePartyFree } from "../campaign/busy.ts";
import { characterOf, partyIn } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { record, type Entry } from "../campaign/chronicle.ts";
import { asParty } from "../campaign/focus.ts";
import { requireMember, membersOf, partyOf, partyWith } from "../campaign/party.ts";
import { isSamePlace } from "../campaign/together.ts";
import type { Id } from "../core/actor.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { settleSharing, takeShare } from "../debt/sharing.ts";

/** If they are lost again, they can have another heir. */
function revive(character: Character): void {
  Object.assign(character, { fate: "alive", succeeded: false });
}

interface Joining {
  who: Id;
  /** If left out, the party that the campaign is about. */
  party?: Id | undefined;
}

/** Someone who is in another party leaves it, which takes being in the same place. */
export function joinParty(play: Play, { who, party: meant }: Joining): void {
  const { campaign } = play;
  const character = characterOf(campaign, who);
  const old = partyWith(campaign, who);
  const party = meant ? (campaign.parties[meant] ?? refuse({ reason: "actorGone" })) : partyIn(campaign);
  if (old && old.id === party?.id) refuse({ reason: "alreadyMember", who });
  if (character.fate !== "alive") forbid(play, { reason: "notAlive", who });
  if (old && party) {
    if (!isSamePlace(old, party)) forbid(play, { reason: "partiesApart" });
    asParty(play, old, () => leaveParty(play, { who }));
    party.agentsOn = Math.min(party.agentsOn, old.agentsOn);
  }
  revive(character);
  const { members } = party ?? partyOf(play);
  if (!members.includes(who)) members.push(character.id);
  play.emit({ type: "joinedParty", who });
  settleSharing(play);
}

export function depart(play: Play, member: Character): void {
  const party = partyWith(play.campaign, member.id);
  if (!party) return;
  play.emit({ type: "leftParty", who: member.id });
  if (play.campaign.settings.sharedDebt) play.restOn(party.id, "ledger");
  takeShare(play, party, member, membersOf(play.campaign, party));
  party.members = party.members.filter((id) => id !== member.id);
}

/** Nobody steps out of the party to miss their share of a toll, a seizure or a fight. */
export function leaveParty(play: Play, { who }: { who: Id }): void {
  const member = requireMember(play.campaign, who);
  requirePartyFree(play);
  depart(play, member);
}

/** The sheet stays, with its fate written on it. `facts` are for the chronicle. */
export function retire(
  play: Play,
  character: Character,
  fate: Exclude<Character["fate"], "alive">,
  facts: Entry["values"] = {},
): void {
  character.fate = fate;
  record(play, `fate.${fate}`, { name: character.name, who: character.id, ...facts });
  depart(play, character);
}

/** An end that the table has told and no rule has played. Only the GM takes one back. */
export function setFate(play: Play, { who, fate }: { who: Id; fate: Character["fate"] }): void {
  const character = characterOf(play.campaign, who);
  if (fate === character.fate) return;
  if (character.fate !== "alive") forbid(play, { reason: "notAlive", who });
  requireNoFight(play, [who]);
  play.emit({ type: "fateSet", who, fate });
  if (fate === "alive") return revive(character);
  if (fate !== "retired") return retire(play, character, fate);
  // The chronicle tells of retiring as an ambition reached, and here none was.
  character.fate = fate;
  depart(play, character);
}
