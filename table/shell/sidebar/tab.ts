import type { Data } from "../../common/data.ts";
import { AbstractSidebarTab } from "../../foundry/applications/sidebar-tab.ts";

/** A tab of the table's own, which builds elements rather than filling templates. */
export abstract class PlainTab extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  protected abstract override _renderHTML(): Promise<Node[]>;

  protected override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    const top = content.querySelector(".directory-list")?.scrollTop;
    content.replaceChildren(...nodes);
    if (top) content.querySelector(".directory-list")?.scrollTo({ top });
  }
}
