import { SYSTEM_ID } from "../../platform/system.ts";
import { showUnsaved } from "./ask.ts";
import type { Drafts } from "./drafts.ts";
import { fieldsIn, isLongText, isTyped } from "./fields.ts";

interface Forms {
  drafts: Drafts;
  /** How many forms with words in them wait for an answer. */
  waiting: number;
  /** The latest click, or the one that it repeats, sent words. */
  justSent: boolean;
}

const windows = new WeakMap<Element, Forms>();

export function watchForms(element: HTMLElement, drafts: Drafts): void {
  const forms = { drafts, waiting: 0, justSent: false };
  windows.set(element, forms);
  element.addEventListener("click", ({ detail }) => (forms.justSent &&= detail > 1), { capture: true });
}

function formAround(control: HTMLElement) {
  const forms = windows.get(control.closest(`.${SYSTEM_ID}`) ?? control);
  const fields = fieldsIn(control.closest("[data-unsaved]") ?? control).filter(isTyped);
  return { forms, fields, blank: fields.every(({ value }) => value.trim() === "") };
}

/** The form around `control` is blank only because its words have just been sent, as after a double click. */
export function isAlreadySent(control: HTMLElement): boolean {
  const { forms, blank } = formAround(control);
  return blank && forms !== undefined && (forms.waiting > 0 || forms.justSent);
}

/**
 * Sends the `[data-unsaved]` form around `control`, by field name. It is emptied at once, ready for the next
 * entry, and its words come back if `send` gives false.
 */
export async function submitForm(
  control: HTMLElement,
  send: (typed: Record<string, string>) => Promise<boolean>,
): Promise<void> {
  const { forms, fields, blank } = formAround(control);
  if (!forms || isAlreadySent(control)) return;
  const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  if (blank) return void (await send(typed));
  const { drafts } = forms;
  for (const field of fields) drafts.put(field, "");
  forms.justSent = true;
  forms.waiting += 1;
  let sent = false;
  try {
    sent = await send(typed);
  } finally {
    forms.waiting -= 1;
    const hasRoom = fields.every((field) => isLongText(field) || drafts.textOf(field) === "");
    if (!sent && !hasRoom) void showUnsaved(Object.values(typed).join("\n"));
    if (!sent && hasRoom) {
      for (const field of fields)
        drafts.put(field, [typed[field.name], drafts.textOf(field)].filter(Boolean).join("\n"));
    }
  }
}
