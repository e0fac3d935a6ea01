import type { CardMessage } from "../../../commands/card-record.ts";
import { eventsSeenOn } from "../../../commands/known.ts";
import { listed, tell } from "../../../platform/words.ts";
import { beatsOf, targetsOf, type ShownAction } from "../../../rules/combat/view/beats.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { weaponInHand } from "../../../rules/items/arms.ts";
import { seeFight, type SeenFight } from "../seen.ts";
import { playback } from "./playback.ts";
import { scrollingText } from "./scrolling-text.ts";

playback.viewers.add(scrollingText);

// What is being played may have been undone or overruled.
Hooks.on("updateChatMessage", (message, changed) => "system" in changed && playback.drop(message.id ?? ""));

function captionOf(action: ShownAction, { system: { cast } }: CardMessage): string {
  const nameOf = (id: Id) => (Object.hasOwn(cast, id) ? cast[id]?.name : undefined);
  if (action.type !== "struck" && action.type !== "rampaged")
    return tell(`Event.${action.type}`, action, nameOf);
  const key = action.type === "struck" ? `Strike.how.${action.how}` : `Board.rampage.${action.attack}`;
  return tell(
    key,
    { who: action.who, whom: listed(targetsOf(action).flatMap((id) => nameOf(id) ?? [])) },
    nameOf,
  );
}

function isShot(action: ShownAction, { fighters }: SeenFight): boolean {
  if (action.type !== "struck") return false;
  const body = fighters.get(action.who)?.body;
  const used = body && weaponInHand({ ...body, readied: action.weapon ?? "" });
  return action.how === "throw" || (used?.id === action.weapon && used.kind === "missile");
}

/** Plays what this user may read on a card. A blind roll that is held has not happened yet. */
export function playCard(card: CardMessage): void {
  const seen = seeFight();
  if (!seen || card.system.held) return;
  const beats = beatsOf(eventsSeenOn(card)).map(({ action, results }) => ({
    card: card.id ?? "",
    action,
    results,
    caption: action ? captionOf(action, card) : "",
    isShot: !!action && isShot(action, seen),
  }));
  playback.add(beats);
}
