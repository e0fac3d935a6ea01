import { valueOf, type FieldValue, type FormField } from "./field-value.ts";
import { isInput, isTextField } from "./typing.ts";

interface Saver {
  /** A field that a redraw takes away loses the focus, which is nobody's wish to save it. */
  isRedrawing(): boolean;
  /** Gives false to put the old value back. */
  save(name: string, value: FieldValue): unknown;
  redraw(): void;
}

/** Saves each named field of a window alone, once it has changed. Enter saves it, and does nothing else. */
export function saveFieldsIn(element: HTMLElement, saver: Saver): void {
  async function commit(field: FormField): Promise<void> {
    if (saver.isRedrawing() || !field.name || field.closest("[data-unsaved]")) return;
    const typed = isTextField(field) ? field : undefined;
    const old = typed?.defaultValue;
    if (typed && typed.value === old) return;
    const value = valueOf(field, element);
    if (typed) typed.defaultValue = typed.value;
    if (value !== undefined && (await saver.save(field.name, value)) !== false) return;
    if (typed) typed.value = typed.defaultValue = old ?? "";
    else saver.redraw();
  }

  element.addEventListener("change", ({ target }) => void commit(target as FormField));
  // Text that a redraw has put back raises no change event.
  element.addEventListener("focusout", ({ target }) => isTextField(target) && void commit(target));
  element.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || !isInput(target)) return;
    const unsaved = target.closest("[data-unsaved]");
    if (unsaved && !target.dataset.enter) return;
    event.preventDefault();
    if (unsaved) unsaved.querySelector<HTMLElement>(`[data-action="${target.dataset.enter}"]`)?.click();
    else if (isTextField(target)) void commit(target);
  });
}
