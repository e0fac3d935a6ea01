import { t } from "../../platform/words.ts";
import type { Controls } from "../base/buttons.ts";
import { conductOf } from "./conduct.ts";

export function noFightView(controls: Controls) {
  const conduct = controls.all("conduct", conductOf(undefined));
  return { conduct, empty: t(game.user.isGM ? "Fight.empty.gm" : "Fight.empty.player"), steps: [] };
}
