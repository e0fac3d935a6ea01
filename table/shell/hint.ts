import { h, iconButton, region } from "../common/dom.ts";
import { session } from "../common/session.ts";
import { game } from "../foundry/core/game.ts";

const tip = (deed: string, rest: string) => h("p", {}, h("strong", {}, deed), rest);

export function registerHint(): void {
  game.settings.register("table", "hint", {
    name: "Show what to click",
    config: true,
    type: Boolean,
    default: session.firstWorld === "sample",
    onChange: drawHint,
  });
}

/** It tells only of the table's own controls. Where to begin is for the system's welcome card to say. */
export function drawHint(): void {
  const dismiss = iconButton("Hide this hint", "xmark", () => game.settings.set("table", "hint", false));
  region("hint").replaceChildren(
    h("header", {}, h("h2", {}, "At the practice table"), dismiss),
    tip("Double-click a token", " for its sheet."),
    game.user.isGM
      ? tip("Click a player", " at the bottom left to join as them.")
      : tip("Right-click a foe", " to target it."),
  );
  region("hint").hidden = !game.settings.get("table", "hint");
}
