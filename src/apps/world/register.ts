import { openAtlas } from "../atlas/open.ts";
import { registerWorldTime } from "./world-time.ts";

let putAway = false;

/** The atlas makes way for a fight on the road, and comes back afterwards, also for whoever closed the fight. */
function followFight(message: ChatMessage.Implementation): void {
  if (message.type !== "card") return;
  const told = new Set((message as ChatMessage.OfType<"card">).system.events.map(({ type }) => type));
  if (told.has("encounterAnswered") && told.has("groupAdded")) {
    const atlas = foundry.applications.instances.get("cs-atlas");
    putAway = atlas !== undefined;
    void atlas?.close();
  } else if (told.has("backOnTheRoad")) {
    if (putAway || message.isAuthor) void openAtlas();
    putAway = false;
  }
}

export function registerWorld(): void {
  registerWorldTime();
  Hooks.on("createChatMessage", followFight);
}
