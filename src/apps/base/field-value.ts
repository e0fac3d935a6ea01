import { notify } from "../../platform/notify.ts";
import { numeral, t } from "../../platform/words.ts";
import { MAX_TYPED, readWhole } from "../../rules/core/typed-number.ts";
import { isInput } from "./dom.ts";

/** A form control, or Foundry's `<prose-mirror>`. */
export type FormField = HTMLElement & { name: string; value: string };

export type FieldValue = string | number | boolean | string[] | null;

/** What else is known of a field's new value. */
export interface Edit {
  /** The `data-subject` around the field. The window may have moved on to another by now. */
  subject: string;
  /** The saved text that it was written over, for `mergeLines`. */
  was: string;
  /** For a field that is typed in: the saved texts that this user has seen or sent. */
  seen: readonly string[] | undefined;
  /** It is HTML, from a `<prose-mirror>`. */
  rich: boolean;
}

/** The number in a `{{cs-number}}` field. If there is none, the user is told why. */
export function numberIn(field: FormField): number | null | undefined {
  const [min, max] = [Number(field.dataset.min ?? -MAX_TYPED), Number(field.dataset.max ?? MAX_TYPED)];
  const typed = readWhole(field.value, min, max);
  if ("value" in typed) return typed.value;
  if (typed.problem === "empty" && "optional" in field.dataset) return null;
  notify(t(`Input.${typed.problem}`, { typed: field.value.trim(), min: numeral(min), max: numeral(max) }));
  return undefined;
}

/** Checkboxes that share a name and have values make a list. Gives nothing for bad input, having said why. */
export function valueOf(field: FormField, root: HTMLElement): FieldValue | undefined {
  if ("number" in field.dataset) return numberIn(field);
  if (!isInput(field)) return field.value;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value")) return field.checked;
    const ticked = root.querySelectorAll<HTMLInputElement>(`[name="${CSS.escape(field.name)}"]:checked`);
    return [...ticked].map(({ value }) => value);
  }
  if (!field.required || field.value.trim() !== "") return field.value.trim();
  notify(t("Input.required"));
  return undefined;
}

/** The options of a list, each worded by `CS.<group>.<value>`. */
export function choicesOf<Value extends string | number>(
  group: string,
  values: readonly Value[],
  chosen?: unknown,
) {
  return values.map((value) => ({ value, label: t(`${group}.${value}`), chosen: value === chosen }));
}
