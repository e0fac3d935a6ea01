import { sortBy } from "es-toolkit";
import { type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { requireMember, membersOf } from "../campaign/party.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import type { Item } from "../items/item.ts";
import { canBeGiven, heldItem, loseItem } from "../items/slots.ts";

export interface Possession {
  who: Id;
  item: Id;
}

/** Everything in the party's Slots that could be given or taken, with its holder. */
export function possessionsOf(campaign: Campaign): { holder: Character; item: Item }[] {
  return membersOf(campaign).flatMap((holder) =>
    holder.items.filter(canBeGiven).map((item) => ({ holder, item })),
  );
}

const LEAST_MISSED: readonly Item["type"][] = ["good", "gear", "weapon", "armor", "rune", "captive", "mount"];

/** What the party could give, with what it would miss least first. */
export function giftsOf(campaign: Campaign): ReturnType<typeof possessionsOf> {
  return sortBy(possessionsOf(campaign), [
    ({ item }) => LEAST_MISSED.indexOf(item.type),
    ({ holder, item }) => Object.values(holder.skills).some((training) => training.item === item.id),
  ]);
}

export function likeliestGift(campaign: Campaign): Possession | undefined {
  const [gift] = giftsOf(campaign);
  return gift && { who: gift.holder.id, item: gift.item.id };
}

export function giveAway(play: Play, gift = likeliestGift(play.campaign)): void {
  if (!gift) refuse({ reason: "nothingToGive" });
  const giver = requireMember(play.campaign, gift.who);
  if (!canBeGiven(heldItem(giver, gift.item))) refuse({ reason: "nothingToGive" });
  loseItem(play, giver, gift.item);
}
