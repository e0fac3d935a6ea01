import type { Id, Named } from "../actor.ts";
import type { Campaign } from "../campaign.ts";
import type { Ledger } from "../debt/ledger.ts";
import type { Play } from "../play.ts";
import type { Character } from "./character.ts";

export interface Party extends Named {
  id: Id;
  members: Id[];
  day: number;
  /** In use while the party shares one debt. */
  ledger: Ledger;
}

export function newParty(id: Id, members: Id[]): Party {
  return { id, name: "", img: "", members, day: 1, ledger: {} };
}

/** The party, which every character joins if there was none. */
export function partyOf(play: Play): Party {
  const { campaign } = play;
  return (campaign.party ??= newParty(play.newId(), Object.keys(campaign.characters)));
}

export function membersOf({ party, characters }: Campaign): Character[] {
  return party?.members.flatMap((id) => characters[id] ?? []) ?? [];
}
