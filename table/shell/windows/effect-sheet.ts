import { asData, type Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { isV14 } from "../../common/session.ts";
import type { FormDataExtended } from "../../foundry/applications/form-data.ts";
import { changesOf, type ActiveEffect } from "../../foundry/documents/active-effect.ts";
import { CHANGE_TYPES } from "../../server/upgrade.ts";
import { footer, formGroup, select } from "./fields.ts";
import { PlainSheet } from "./plain-sheet.ts";

const TYPES = {
  add: "Add",
  multiply: "Multiply",
  override: "Override",
  upgrade: "At least",
  downgrade: "At most",
};

export class EffectSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { form: { closeOnSubmit: true } };

  protected async _renderHTML(): Promise<Node[]> {
    const effect = this.document as ActiveEffect;
    const rows = [...changesOf(effect), { key: "", type: "add", value: "" }].map(
      ({ key, type, value }, index) =>
        h(
          "div",
          { class: "effect-change" },
          h("input", {
            name: `changes.${index}.key`,
            value: key,
            placeholder: "system.…",
            "aria-label": "Attribute key",
          }),
          Object.assign(select(`changes.${index}.type`, TYPES, type), { ariaLabel: "Change" }),
          h("input", { name: `changes.${index}.value`, value, placeholder: "Value", "aria-label": "Value" }),
        ),
    );
    return [
      formGroup("Name", h("input", { name: "name", value: effect.name, required: true })),
      formGroup("Suspended", h("input", { type: "checkbox", name: "disabled", checked: effect.disabled })),
      ...rows,
      h("p", { class: "hint" }, "Clear a key to remove its change. Saving adds an empty row."),
      footer("Save Effect"),
    ];
  }

  protected override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { changes: rows, ...rest } = super._processFormData(event, form, formData);
    const changes = Object.values(asData(rows))
      .map(asData)
      .filter(({ key }) => String(key).trim());
    if (isV14) return { ...rest, system: { changes } };
    return {
      ...rest,
      changes: changes.map((change) => ({ ...change, mode: CHANGE_TYPES.indexOf(String(change.type)) })),
    };
  }
}
