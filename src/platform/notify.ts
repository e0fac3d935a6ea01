/** Foundry draws notifications as HTML, and ours often hold a name that someone typed. */
export function notify(text: string, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
