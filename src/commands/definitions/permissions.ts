import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { Permission, Sender } from "./command.ts";

export const anyone: Permission<unknown> = () => true;

export const gmOnly: Permission<unknown> = () => false;

/** An actor that is gone has no owner. The rule will say that it is gone. */
export function mayActFor(
  sender: Sender,
  who: Id,
  { characters, foes, parties, settlements }: Campaign,
): boolean {
  return sender.owns(who) || ![characters, foes, parties, settlements].some((actors) => who in actors);
}

export const ownerOfWho: Permission<{ who: Id }> = (sender, { who }, campaign) =>
  mayActFor(sender, who, campaign);

/** Anyone with a character in the party, or before there is a party, with any character. */
export const partyMember: Permission<unknown> = (sender, _args, campaign) =>
  (partyIn(campaign)?.members ?? Object.keys(campaign.characters)).some((who) => sender.owns(who));

/** A command on one's own character alone, which therefore works with no GM online. */
export const own = { may: ownerOfWho, scope: "own" } as const;

/** The GM's, and it means the same whatever has happened since the click. */
export const byGM = { may: gmOnly, depends: [] } as const;

/** An edit of what the GM has prepared. It names what it changes, wherever the party has gone meanwhile. */
export const preparing = { ...byGM, card: "gm", prepares: true } as const;
