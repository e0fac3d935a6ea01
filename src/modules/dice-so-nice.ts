import { delay } from "es-toolkit";
import { holdWindows } from "../apps/base/dice-in-air.ts";
import { isCard } from "../commands/card-record.ts";
import { eventsSeenOn } from "../commands/known.ts";
import { isByCommand } from "../commands/engine/write.ts";
import { rollsShowing } from "../platform/live-dice.ts";

/** A command's changes may arrive a little before the card that has its dice. */
const CARD_FOLLOWS_MS = 200;

function skipBookkeeping(id: string, decision: { willTrigger3DRoll: boolean }): void {
  const message = game.messages.get(id);
  if (message && isCard(message) && message.system.thrown.length === 0) decision.willTrigger3DRoll = false;
}

/** A private card has no Roll, since players would see a placeholder. Its readers' tabs throw the dice. */
function throwPrivately(message: ChatMessage.Implementation): void {
  if (!game.dice3d || !isCard(message) || message.rolls.length > 0) return;
  const [roll] = rollsShowing(message.system.thrown);
  if (roll && message.visible && eventsSeenOn(message).length > 0)
    holdWindows(game.dice3d.showForRoll(Roll.fromJSON(roll), message.author ?? game.user, false));
}

/** Dice So Nice throws a message's Rolls in 3D, and hides the message until they land. */
export function registerDiceSoNice(): void {
  // Version 6 takes the decision from the first of these hooks, and earlier versions from the second.
  Hooks.on("diceSoNiceMessagePreProcess", skipBookkeeping);
  Hooks.on("diceSoNiceMessageProcessed", (id, decision) => {
    skipBookkeeping(id, decision);
    // It starts the throw only after this hook.
    if (decision.willTrigger3DRoll && game.messages.get(id)?.type === "card")
      holdWindows(Promise.resolve().then(() => game.dice3d?.waitFor3DAnimationByMessageID(id)));
  });
  Hooks.on("createChatMessage", throwPrivately);
  const awaitCard = (_document: unknown, _changed: unknown, options: object): void => {
    if (game.dice3d && isByCommand(options)) holdWindows(delay(CARD_FOLLOWS_MS));
  };
  for (const name of ["Actor", "Combat", "Combatant"] as const) Hooks.on(`update${name}`, awaitCard);
}
