import { once } from "es-toolkit";
import { isCard, writeCardsWith } from "../../commands/card-record.ts";
import { loadCommands } from "../../commands/load.ts";
import type { DrawCard } from "./render.ts";

/** `partials` settles once the parts' templates have loaded. */
export function registerCards(partials: Promise<unknown>): void {
  writeCardsWith(async () => (await import("./compose.ts")).inPlainWords);
  let draw: DrawCard | undefined;
  const load = once(async () => {
    const [{ startDrawing }] = await Promise.all([import("./render.ts"), partials]);
    void import("../last-action/element.ts").then(({ defineLastAction }) => defineLastAction());
    return (draw = await startDrawing());
  });
  // Cards that were drawn late have grown since the log went to its end.
  const keepLogAtEnd = once(() =>
    queueMicrotask(() => void (ui.chat as typeof ui.chat & ScrollingLog).scrollBottom()),
  );
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!isCard(message) || !message.isContentVisible || !content) return;
    if (draw) return draw(message, content);
    void load().then((drawLate) => {
      drawLate(message, content);
      keepLogAtEnd();
    });
  });
  // With a window open, a click is near, and neither its command nor its card should wait.
  Hooks.on("renderApplicationV2", ({ hasFrame }) => {
    if (hasFrame) void Promise.all([loadCommands(), load()]);
  });
}
