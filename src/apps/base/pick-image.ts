import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";

/** Opens Foundry's file browser at the `current` picture. */
export function pickImage(current: string, callback: (img: string) => void): void {
  // By default a player may not, and the browser would simply never open.
  if (!game.user.can("FILES_BROWSE")) return notify(t("Action.mayNotBrowse"));
  const { FilePicker } = foundry.applications.apps;
  void new FilePicker.implementation({ type: "image", current, callback }).browse();
}
