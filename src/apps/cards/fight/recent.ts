import { isCard, type CardMessage } from "../told.ts";

const RECENT = 40;

/** The last few cards that still stand, newest first. */
export function recentCards(): CardMessage[] {
  return game.messages.contents
    .slice(-RECENT)
    .filter((message) => isCard(message))
    .filter(({ system }) => !system.undone && !system.held)
    .reverse();
}
