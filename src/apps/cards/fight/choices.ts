import { isCard, type CardMessage } from "../../../commands/card-record.ts";
import { owns } from "../../../commands/permissions.ts";
import { t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { combatantOf, fightOf, isAftermathBegun } from "../../../rules/campaign/fight.ts";
import type { EventOf, GameEvent } from "../../../rules/core/events.ts";
import { commandButton } from "../../base/buttons.ts";
import { aftermathButton, answersTo } from "../../fight/answers.ts";
import { hasEvent } from "../messages.ts";
import type { Card, Part } from "../parts.ts";
import { buttonRow } from "../shapes.ts";

const RECENT = 40;

/** The last few standing cards of the fight in focus, newest first. An old card does not say which fight it is of. */
export function recentFightCards({ focus }: Campaign): CardMessage[] {
  return game.messages.contents
    .slice(-RECENT)
    .filter((message) => isCard(message))
    .filter(({ system }) => !system.undone && !system.held && [focus.fight, ""].includes(system.fight))
    .reverse();
}

/** An older card must not offer the choice that belongs to a later blow. */
function isLatest(event: EventOf<"blowWaits" | "wounded">, card: Card): boolean {
  const isAlike = (other: GameEvent): boolean => other.type === event.type && other.who === event.who;
  const latest = recentFightCards(card.campaign).find(({ system }) => system.events.some(isAlike));
  return (!latest || latest.id === card.id) && card.events.findLast(isAlike) === event;
}

export function blowChoices(event: EventOf<"blowWaits">, card: Card): Part[] {
  const pending = combatantOf(card.campaign, event.who)?.pending;
  if (!pending || !isLatest(event, card)) return [];
  if (!owns(game.user, event.who)) return [{ kind: "line", text: card.say("Fight.waitingFor", event) }];
  const hint = pending.canBreakShield ? { hint: card.say("Strike.shieldHint", event) } : {};
  return [{ kind: "buttons", buttons: answersTo(event.who, pending), ...hint }];
}

/** A foe's damage does not wait, but its owner may still give up the shield and take the blow back. */
export function foeShieldChoice(event: EventOf<"wounded">, card: Card): Part[] {
  const { who, shielded } = event;
  const open = shielded && owns(game.user, who) && combatantOf(card.campaign, who)?.unstruck;
  if (!open || isAftermathBegun(fightOf(card.campaign)) || !isLatest(event, card)) return [];
  const button = commandButton(t("Command.breakShield"), "breakShield", { who }, { icon: "broken-shield" });
  return [{ kind: "buttons", buttons: [button], hint: card.say("Strike.shieldHint", event) }];
}

export function aftermathChoice(card: Card): Part[] {
  const latest = recentFightCards(card.campaign).find((message) => hasEvent(message, "fightEnded"));
  const button = (!latest || latest.id === card.id) && aftermathButton(card.campaign);
  return buttonRow(button ? [button] : []);
}
