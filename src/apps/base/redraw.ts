import { isEqual } from "es-toolkit";
import { isTextField } from "./dom.ts";
import type { FormField } from "./field-value.ts";
import { fieldsIn, isOpenEditor, isRichEditor, keyOf, readField, writeField } from "./fields.ts";

const STRIP = "cs-last-action";

/** For each new element, the old one that stays in its place. */
type KeptElements = Map<Node, HTMLElement>;

/** The part on screen is just what the new drawing would put there, down to what its fields hold. */
export function isUnchanged(prior: HTMLElement, next: HTMLElement): boolean {
  return prior.isEqualNode(next) && isEqual(fieldsIn(prior).map(readField), fieldsIn(next).map(readField));
}

/** The controls that someone is using, each with its twin in the new drawing. */
function controlsInUse(prior: HTMLElement, next: HTMLElement): [HTMLElement, HTMLElement | undefined][] {
  const fields = fieldsIn(prior)
    .filter((field) => isOpenEditor(field) || field === field.ownerDocument.activeElement)
    .map((field): [HTMLElement, HTMLElement | undefined] => [
      field,
      fieldsIn(next).find((twin) => keyOf(twin) === keyOf(field)),
    ]);
  // The last action draws itself, and keeps its own focus and scrolling.
  const strip = prior.querySelector<HTMLElement>(STRIP);
  if (strip) fields.push([strip, next.querySelector<HTMLElement>(STRIP) ?? undefined]);
  // Pressing a button saves the field before it. The redraw that follows must not swallow the click.
  const pressed = prior.querySelector<HTMLElement>(`button:active:not(prose-mirror *, ${STRIP} *)`);
  if (!pressed) return fields;
  return [
    ...fields,
    [pressed, [...next.querySelectorAll("button")].find((twin) => twin.isEqualNode(pressed))],
  ];
}

function pathTo(element: HTMLElement, part: HTMLElement): HTMLElement[] {
  return element === part || !element.parentElement
    ? [part]
    : [...pathTo(element.parentElement, part), element];
}

/** Keeps a control and all that it sits in, unless the new drawing puts it in another kind of place. */
function keepPath(kept: KeptElements, old: HTMLElement[], fresh: HTMLElement[]): void {
  const taken = [...kept.values()];
  const fits = (element: HTMLElement, depth: number): boolean => {
    const twin = fresh[depth];
    if (twin?.localName !== element.localName) return false;
    return kept.has(twin) ? kept.get(twin) === element : !taken.includes(element);
  };
  if (old.length !== fresh.length || !old.every(fits)) return;
  for (const [depth, element] of old.entries()) kept.set(fresh[depth] ?? element, element);
}

function copyAttributes(old: Element, fresh: Element): void {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

function patchField(old: FormField, fresh: FormField): void {
  const text = readField(fresh);
  copyAttributes(old, fresh);
  if (old.localName === "select" && old.innerHTML !== fresh.innerHTML)
    old.replaceChildren(...fresh.childNodes);
  writeField(old, text);
}

function patch(old: HTMLElement, fresh: HTMLElement, kept: KeptElements): void {
  if (old.localName === STRIP) return copyAttributes(old, fresh);
  if (isRichEditor(old) || old.localName === "button") return;
  if (old.matches("input, select, textarea")) return patchField(old as FormField, fresh as FormField);
  copyAttributes(old, fresh);
  const children = [...fresh.childNodes];
  const wanted = new Set(children.map((child) => kept.get(child) ?? child));
  for (const child of [...old.childNodes]) if (!wanted.has(child)) child.remove();
  let next = old.firstChild;
  for (const child of children) {
    const staying = kept.get(child);
    if (staying) patch(staying, child as HTMLElement, kept);
    if (staying && staying === next) next = staying.nextSibling;
    else old.insertBefore(staying ?? child, next);
  }
}

/**
 * Foundry redraws a part by replacing it. That would close an editor or a list of options, break off a word
 * being composed, and empty a field's undo history. So a part that is in use is redrawn around those controls,
 * which never leave the page. Gives the elements that would stay, and the way to do it.
 */
export function planRedraw(prior: HTMLElement, next: HTMLElement): { staying: HTMLElement[]; apply(): void } {
  const kept: KeptElements = new Map();
  for (const [control, twin] of controlsInUse(prior, next))
    if (twin) keepPath(kept, pathTo(control, prior), pathTo(twin, next));
  return { staying: [...kept.values()], apply: () => patch(prior, next, kept) };
}

/** Foundry redraws a part by replacing it, which loses the caret and which button had focus. */
export interface FocusState {
  element: Element;
  selector: string;
  text?: { start: number | null; end: number | null; scrollTop: number };
}

/** The attributes that tell one control from another. */
const IDENTIFYING = /^(name|data-(action|tab|key|.+-id))$/;

export function focusIn(part: HTMLElement): FocusState | undefined {
  const focused = part.querySelector(":focus");
  if (!focused) return undefined;
  const attributes = [...focused.attributes].filter(
    ({ name }) =>
      IDENTIFYING.test(name) || (name === "value" && focused.matches("[type=checkbox], [type=radio]")),
  );
  // A key says that the control is the same one, whatever else about it has changed.
  const key = attributes.filter(({ name }) => name === "data-key");
  const selector = (key.length > 0 ? key : attributes)
    .map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`)
    .join("");
  if (!selector) return undefined;
  if (!isTextField(focused)) return { element: focused, selector };
  const { selectionStart: start, selectionEnd: end, scrollTop } = focused;
  return { element: focused, selector, text: { start, end, scrollTop } };
}

export function restoreFocus(part: HTMLElement, { element, selector, text }: FocusState): void {
  const control = part.querySelector<HTMLElement>(selector);
  // Setting the caret of a field that was never replaced would break off a word being composed.
  if (control === element) return;
  control?.focus({ preventScroll: true });
  if (!text || !isTextField(control)) return;
  control.setSelectionRange(text.start, text.end);
  control.scrollTop = text.scrollTop;
}
