import { h, iconButton, region } from "../common/dom.ts";
import { session } from "../common/session.ts";
import { game } from "../foundry/core/game.ts";

const FOR_GM = [
  ["Double-click a token", " for its sheet, then click a skill."],
  ["Drag a foe", " from Compendia (the atlas icon) onto the field."],
  ["Click a player", " at the bottom left to join as them in a new tab."],
];

const FOR_PLAYER = [
  ["Double-click your token", " for its sheet, then click a skill."],
  ["Right-click a foe", " to target it."],
];

export function registerHint(): void {
  game.settings.register("table", "hint", {
    name: "Show what to click",
    config: true,
    type: Boolean,
    default: session.firstWorld === "sample",
    onChange: drawHint,
  });
}

export function drawHint(): void {
  const steps = (game.user.isGM ? FOR_GM : FOR_PLAYER).map(([deed, rest]) =>
    h("li", {}, h("strong", {}, deed), rest),
  );
  const dismiss = iconButton("Hide this hint", "xmark", () => game.settings.set("table", "hint", false));
  region("hint").replaceChildren(
    h("header", {}, h("h2", {}, "Welcome to the practice table"), dismiss),
    h("ol", {}, ...steps),
  );
  region("hint").hidden = !game.settings.get("table", "hint");
}
