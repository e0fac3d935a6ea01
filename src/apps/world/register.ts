import { openAtlas } from "../atlas/open.ts";
import { registerWorldTime } from "./world-time.ts";

/** Whoever closes a fight that began on the road is taken back to the map. */
function reopenAtlas(message: ChatMessage.Implementation): void {
  if (message.type !== "card" || !message.isAuthor) return;
  const { events } = (message as ChatMessage.OfType<"card">).system;
  if (events.some(({ type }) => type === "backOnTheRoad")) void openAtlas();
}

export function registerWorld(): void {
  registerWorldTime();
  Hooks.on("createChatMessage", reopenAtlas);
}
