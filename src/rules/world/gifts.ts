import { sortBy } from "es-toolkit";
import type { Id } from "../actor.ts";
import { characterOf, type Campaign } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { membersOf } from "../character/party.ts";
import type { Item } from "../items/item.ts";
import { heldItem, isTangible, loseItem } from "../items/slots.ts";
import { refuse, type Play } from "../play.ts";

export interface Possession {
  who: Id;
  item: Id;
}

/** Everything in the party's Slots that could be given or taken, with its holder. */
export function possessionsOf(campaign: Campaign): { holder: Character; item: Item }[] {
  return membersOf(campaign).flatMap((holder) =>
    holder.items.filter(isTangible).map((item) => ({ holder, item })),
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
  const giver = characterOf(play.campaign, gift.who);
  if (!isTangible(heldItem(giver, gift.item))) refuse({ reason: "nothingToGive" });
  loseItem(play, giver, gift.item);
}
