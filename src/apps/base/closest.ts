/** The element at or around an event's target that matches a selector. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  // Not `instanceof Element`, which is false for a window that has been popped out.
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}
