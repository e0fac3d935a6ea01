import { button, closest, h } from "../common/dom.ts";
import { placeBeside } from "../foundry/core/tooltip.ts";
import { attempt } from "./watch.ts";

export type MenuEntry = [label: string, glyph: string, act: () => unknown];

/** Says whether one was open. */
export function closeMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

export function openMenu(event: MouseEvent, entries: (MenuEntry | false)[]): void {
  event.preventDefault();
  closeMenu();
  const items = entries
    .filter((entry) => entry !== false)
    .map(([label, glyph, act]) =>
      h(
        "li",
        {},
        button(label, glyph, () => (closeMenu(), attempt(act))),
      ),
    );
  if (!items.length) return;
  const menu = h("menu", { id: "context-menu" }, ...items);
  document.body.append(menu);
  placeBeside(menu, event.currentTarget as Element);
  menu.querySelector("button")?.focus();
}

addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeMenu(), { capture: true });
