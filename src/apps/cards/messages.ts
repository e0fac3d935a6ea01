import { isCard } from "../../commands/card-record.ts";
import { eventsSeenOn } from "../../commands/known.ts";
import type { GameEvent } from "../../rules/core/events.ts";

/** Whether a message is a card that tells this user of such an event having happened. */
export function hasEvent(message: ChatMessage.Implementation, wanted: GameEvent["type"]): boolean {
  return isCard(message) && !message.system.held && eventsSeenOn(message).some(({ type }) => type === wanted);
}

/** Whether the party has taken on those it met, be they a stock group or the GM's own foes. */
export function isRoadFight(message: ChatMessage.Implementation): boolean {
  return hasEvent(message, "encounterAnswered") && hasEvent(message, "joinedFight");
}
