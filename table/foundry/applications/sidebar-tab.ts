import type { Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";

/** Tells the shell's sidebar which tab to show. */
export const sidebarRequests = new EventTarget();

export class AbstractSidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  readonly isPopout = false;
  readonly popout = undefined;

  get tabName(): string {
    return String(Reflect.get(this.constructor, "tabName"));
  }

  get active(): boolean {
    return this.rendered && this.element.checkVisibility();
  }

  activate(): void {
    sidebarRequests.dispatchEvent(new CustomEvent("activate", { detail: this.tabName }));
  }

  protected override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    return {
      ...options,
      id: this.tabName,
      classes: [...options.classes, `${this.tabName}-sidebar`, "active"],
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }
}
