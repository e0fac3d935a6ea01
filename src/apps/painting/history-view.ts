import { readLog, type LogEntry } from "../../commands/engine/log.ts";
import { editHistory } from "../../commands/painting/history.ts";
import { notify } from "../../platform/notify.ts";
import { t, tell } from "../../platform/words.ts";
import type { Button } from "../base/buttons.ts";
import { isTextField } from "../base/dom.ts";
import { perform } from "../perform.ts";

const ICONS = { undo: "anticlockwise-rotation", redo: "clockwise-rotation" };

function nameOf({ command, prepared }: LogEntry): string {
  return prepared?.blanks ? tell(`Edited.${command}`, prepared.blanks) : t(`Command.${command}`);
}

/** For `{{> cs-painting-history}}`: this GM's last change, with Undo and Redo. */
export function editHistoryView(): { last: string; undo: Button; redo: Button } {
  const steps = editHistory(readLog(), game.user.id);
  const button = (way: "undo" | "redo"): Button => {
    const step = steps[way];
    const look = { label: t(`Painting.${way}.label`), icon: ICONS[way], key: `edit-${way}` };
    if (!step) return { ...look, unavailable: true, press: () => notify(t(`Painting.${way}.none`), "info") };
    const hint = t(`Painting.${way}.hint`, { change: nameOf(step.edit) });
    return { ...look, hint, press: () => perform("undo", { id: step.id }) };
  };
  const last = steps.undo ? t("Painting.last", { change: nameOf(steps.undo.edit) }) : t("Painting.noChange");
  return { last, undo: button("undo"), redo: button("redo") };
}

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. A text field keeps its own. */
export function onUndoKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTextField(event.target)) return;
  // Foundry would also undo a change to the scene.
  event.stopPropagation();
  event.preventDefault();
  if (!event.repeat) editHistoryView()[key === "y" || event.shiftKey ? "redo" : "undo"].press();
}
