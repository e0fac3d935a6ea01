export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup; `onclick` and its kind become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, inert: true });

export const button = (label: string, glyph: string, onclick: () => unknown): HTMLButtonElement =>
  h("button", { type: "button", onclick }, icon(glyph), label);

export const iconButton = (label: string, glyph: string, onclick: () => unknown): HTMLButtonElement =>
  h(
    "button",
    { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label, onclick },
    icon(glyph),
  );

export function parseHTML(html: string): DocumentFragment {
  return document.importNode(
    Object.assign(document.createElement("template"), { innerHTML: html }).content,
    true,
  );
}

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** One of the page's fixed regions, which index.html provides. */
export function region(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Reports how far the pointer has moved since it was pressed, until it is let go. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onEnd?: (dx: number, dy: number) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const offset = (event: PointerEvent) =>
    [event.clientX - start.clientX, event.clientY - start.clientY] as const;
  addEventListener("pointermove", (event) => onMove(...offset(event)), { signal });
  addEventListener(
    "pointerup",
    (event) => {
      listening.abort();
      onEnd?.(...offset(event));
    },
    { signal },
  );
}
