import { clamp } from "es-toolkit";
import { closest, followPointer, h, region } from "../../common/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export type WindowParts = Record<"header" | "title" | "icon" | "close" | "content", HTMLElement>;

const SMALLEST = 200;

const headerButton = (action: string, label: string, glyph: string): HTMLElement =>
  h("button", {
    type: "button",
    class: `header-control icon fa-solid fa-${glyph}`,
    "data-action": action,
    "aria-label": label,
  });

/** Fills a window's outer element, under Foundry's class names. */
export function buildFrame(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, icon } = app.options.window;
  const parts = {
    icon: h("i", { class: `window-icon ${icon}`, inert: true, hidden: !icon }),
    title: h("h1", { class: "window-title", id: `${app.id}-window-title` }),
    close: headerButton("close", "Close Window", "xmark"),
    content: h(contentTag as "section", { class: ["window-content", ...contentClasses].join(" ") }),
  };
  const drag = (event: PointerEvent, to: (box: DOMRect, dx: number, dy: number) => Position) => {
    if (closest(event, "button")) return;
    const box = frame.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition(to(box, dx, dy)));
  };
  const move = (event: PointerEvent) =>
    drag(event, (box, dx, dy) => ({ left: box.left + dx, top: box.top + dy }));
  const resize = (event: PointerEvent) =>
    drag(event, (box, dx, dy) => ({
      width: Math.max(box.width + dx, SMALLEST),
      height: Math.max(box.height + dy, SMALLEST),
    }));
  const header = h(
    "header",
    { class: "window-header", onpointerdown: move },
    parts.icon,
    parts.title,
    parts.close,
  );
  frame.append(header, parts.content);
  if (resizable) frame.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  frame.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  return { ...parts, header };
}

/** Sizes a window and keeps it on screen. One with no place yet is centered. */
export function placeFrame(frame: HTMLElement, position: Position): void {
  const { style } = frame;
  style.maxHeight = "100vh";
  const pixels = (length: Position["width"]) => (typeof length === "number" ? `${length}px` : "");
  style.width = pixels(position.width);
  style.height = pixels(position.height);
  const [spareX, spareY] = [innerWidth - frame.offsetWidth, innerHeight - frame.offsetHeight];
  position.left = clamp(
    position.left ?? Math.min(spareX / 2, region("interface").offsetWidth - frame.offsetWidth),
    0,
    Math.max(spareX, 0),
  );
  position.top = clamp(position.top ?? spareY / 2, 0, Math.max(spareY, 0));
  style.left = pixels(Math.round(position.left));
  style.top = pixels(Math.round(position.top));
  style.maxHeight = `calc(100vh - ${style.top})`;
}
