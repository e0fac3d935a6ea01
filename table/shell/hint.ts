import { h, iconButton, region, type Child } from "../common/dom.ts";
import { session } from "../common/session.ts";
import { game } from "../foundry/core/game.ts";
import { openPack } from "./sidebar/compendia.ts";

function foesLink(): HTMLElement {
  const onclick = (event: Event) => {
    event.preventDefault();
    const pack = game.packs.get(`${game.system.id}.foes`);
    return pack && openPack(pack);
  };
  return h("a", { href: "#", onclick }, "the Foes compendium");
}

const step = (deed: string, ...rest: Child[]) => h("li", {}, h("strong", {}, deed), ...rest);

const gmSteps = () => [
  step("Double-click a token", " for its sheet, then click a skill."),
  step("Drag a bandit", " from ", foesLink(), " onto the field."),
  step("Click a player", " at the bottom left to join as them."),
];

const playerSteps = () => [
  step("Double-click your token", " for its sheet, then click a skill."),
  step("Right-click a foe", " to target it."),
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
  const steps = game.user.isGM ? gmSteps() : playerSteps();
  const dismiss = iconButton("Hide this hint", "xmark", () => game.settings.set("table", "hint", false));
  region("hint").replaceChildren(
    h("header", {}, h("h2", {}, "At the practice table"), dismiss),
    h("ol", {}, ...steps),
  );
  region("hint").hidden = !game.settings.get("table", "hint");
}
