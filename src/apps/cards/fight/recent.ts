import type { CardMessage } from "../compose.ts";

const RECENT = 40;

/** The last few cards that still stand, newest first. */
export function recentCards(): CardMessage[] {
  return game.messages.contents
    .slice(-RECENT)
    .filter((message): message is typeof message & CardMessage => message.type === "card")
    .filter(({ system }) => !system.undone)
    .reverse();
}
