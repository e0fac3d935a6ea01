/** The element at or around an event's target that matches a selector. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  // Not `instanceof Element`, which is false for a window that has been popped out.
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function isTextField(element: unknown): element is HTMLInputElement | HTMLTextAreaElement {
  return ["text", "search", "textarea"].includes((element as Partial<HTMLInputElement> | null)?.type ?? "");
}

/** Not `instanceof`, which can be false in a window that has been detached. */
export function isInput(element: unknown): element is HTMLInputElement {
  return (element as Partial<Element> | null)?.localName === "input";
}

/** Whether two elements lie on each other. Those in different browser windows never do. */
export function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return meet && one.ownerDocument === other.ownerDocument;
}

/** The address of the document that was dropped, if it was one. */
export function droppedUuid(event: DragEvent): string | undefined {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { uuid } = (data ?? {}) as { uuid?: unknown };
  return typeof uuid === "string" ? uuid : undefined;
}

/**
 * Scrolls just enough to show a part of a window, and scrolls nothing outside it. `scrollIntoView` may shift the
 * whole page, to reach a collapsed sidebar.
 */
export function scrollWithin(window: Element, part: Element): void {
  for (let box = part.parentElement; box && window.contains(box); box = box.parentElement) {
    const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
    const [top, bottom] = [inner.top - outer.top, inner.bottom - outer.bottom];
    if (top < 0 && bottom < 0) box.scrollTop += Math.max(top, bottom);
    else if (top > 0 && bottom > 0) box.scrollTop += Math.min(top, bottom);
  }
}
