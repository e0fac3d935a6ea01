import type { Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import type { Macro } from "../../foundry/documents/macro.ts";
import { footer, formGroup, select } from "./fields.ts";
import { PlainSheet } from "./plain-sheet.ts";

export class MacroSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { form: { closeOnSubmit: true } };

  protected async _renderHTML(): Promise<Node[]> {
    const { name, type, command } = this.document as Macro;
    return [
      formGroup("Name", h("input", { name: "name", value: name, required: true })),
      formGroup("Type", select("type", { script: "Script", chat: "Chat" }, type)),
      h(
        "textarea",
        { name: "command", rows: 10, class: "code", spellcheck: "false", "aria-label": "Command" },
        command,
      ),
      footer("Save Macro"),
    ];
  }
}
