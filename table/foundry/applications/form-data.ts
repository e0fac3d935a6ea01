import type { Data } from "../../common/data.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function valueOf(control: Control): unknown {
  if (control instanceof ProseMirrorElement) return control.value;
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  const { type, value, dataset } = control;
  const isTicked = control.matches(":checked");
  if (type === "checkbox" && !control.hasAttribute("value")) return isTicked;
  if (["checkbox", "radio"].includes(type) && !isTicked) return null;
  if (dataset.dtype === "Boolean") return value === "true";
  const isNumber = dataset.dtype ? dataset.dtype === "Number" : ["number", "range"].includes(type);
  if (!isNumber) return value;
  return value === "" ? null : Number(value);
}

/** Every enabled, named control of a form, as a flat `object`. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const all = form.querySelectorAll<Control>(
      ":is(input, select, textarea, prose-mirror)[name]:not(:disabled, [disabled], [readonly])",
    );
    const byName = new Map<string, Control[]>();
    for (const control of all) byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    for (const [name, controls] of byName) {
      const values = controls.map(valueOf);
      if (controls[0]?.matches("[type=radio]"))
        this.object[name] = values.find((value) => value !== null) ?? null;
      else this.object[name] = values.length > 1 ? values : values[0];
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
