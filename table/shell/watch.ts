import { escape } from "es-toolkit";
import { messageOf } from "../common/data.ts";
import type { DocumentName } from "../foundry/core/config.ts";
import { ui } from "../foundry/core/game.ts";
import { Hooks } from "../foundry/core/hooks.ts";
import { changes } from "../foundry/documents/changes.ts";

/** Redraws once after any burst of changes to these kinds of document, or of these hooks. */
export function watch(documentNames: DocumentName[], hooks: string[], redraw: () => unknown): void {
  let isDue = false;
  const request = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      redraw();
    });
  };
  for (const name of documentNames) changes.addEventListener(name, request);
  for (const hook of hooks) Hooks.on(hook, request);
}

/** Does what a user asked of the shell, and tells them why if it is refused. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    ui.notifications.error(escape(messageOf(error)));
  }
}
