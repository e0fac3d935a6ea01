import { h, region } from "../../common/dom.ts";
import { game, ui } from "../../foundry/core/game.ts";
import { Hooks } from "../../foundry/core/hooks.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

function toolButton(tool: Tool): HTMLElement {
  const title = game.i18n.localize(tool.title);
  const onclick = (event: Event) => tool.onChange?.(event, true);
  const attributes = {
    type: "button",
    class: "icon",
    "data-tool": tool.name,
    "aria-label": title,
    "data-tooltip-text": title,
  };
  return h("button", { ...attributes, onclick }, h("i", { class: tool.icon, inert: true }));
}

/** The buttons that the system adds to Foundry's token tools. */
export function drawSceneControls(): void {
  const render = () => {
    const controls = { tokens: { name: "tokens", tools: {} as Record<string, Tool> } };
    Hooks.callAll("getSceneControlButtons", controls);
    const tools = Object.values(controls).flatMap((control) => Object.values(control.tools));
    const shown = tools
      .filter(({ visible }) => visible !== false)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
    region("scene-controls").replaceChildren(...shown.map(toolButton));
  };
  Object.assign(ui, { controls: { render } });
  render();
}
