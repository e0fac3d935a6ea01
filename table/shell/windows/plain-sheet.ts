import type { Data } from "../../common/data.ts";
import { DocumentSheetV2 } from "../../foundry/applications/document-sheet.ts";

/** A sheet of the table's own, which builds elements rather than filling templates. */
export abstract class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { resizable: true, contentClasses: ["standard-form"] },
    position: { width: 560 },
  };

  protected abstract override _renderHTML(): Promise<Node[]>;

  protected override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
  }
}
