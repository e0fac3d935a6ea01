import { h, type Child } from "../../common/dom.ts";

export const formGroup = (label: string, control: HTMLElement, hint?: string): HTMLElement =>
  h(
    "div",
    { class: "form-group" },
    h("label", {}, h("span", {}, label), control),
    hint && h("p", { class: "hint" }, hint),
  );

export const select = (name: string, choices: Record<string, string>, chosen?: unknown): HTMLSelectElement =>
  h(
    "select",
    { name },
    ...Object.entries(choices).map(([value, label]) =>
      h("option", { value, selected: value === String(chosen) }, label),
    ),
  );

export const footer = (label: string, ...others: Child[]): HTMLElement =>
  h("footer", { class: "form-footer" }, ...others, h("button", { type: "submit" }, label));
