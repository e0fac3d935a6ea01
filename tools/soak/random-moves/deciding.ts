import type { RandomMoves } from "../move.ts";
import { keyIn, nextDoor, nothing } from "./picks.ts";

/** `who` has that character's player send it, so that it may become a proposal. */
export const DECIDING_MOVES: RandomMoves = {
  chooseLeader: ({ who }) => ({ who }),
  travel: (now) => ({ who: now.who, to: nextDoor(now) }),
  endDay: ({ who }) => ({ who }),
  declineProposal: ({ campaign, random, who }) => ({ who, id: random.pick(Object.keys(campaign.proposals)) }),
};

export const GM_DECIDING_MOVES: RandomMoves = {
  changeNarration: ({ random }) => ({ encounter: random.oneIn(2) }),
  showNarration: nothing,
};

/** Outside a trial, `next-move/parties.ts` chooses these. */
export const PARTY_MOVES: RandomMoves = {
  splitParty: ({ who }) => ({ members: [who] }),
  stayBehind: ({ who }) => ({ who }),
  placeParty: (now) => ({ at: nextDoor(now) }),
  joinParties: (now) => ({ parties: [now.campaign.focus.party, keyIn(now, now.campaign.parties)] }),
  giveItem: (now) => ({
    who: now.who,
    item: now.random.pick(now.hero.items).id,
    to: keyIn(now, now.campaign.characters),
  }),
  endDay: nothing,
};
