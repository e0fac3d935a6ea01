import { mapValues } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { closest } from "../../common/dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";
import { ApplicationWindow } from "./window.ts";

interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Adds what a user does in a window: actions, tabs and forms. */
export class ApplicationV2 extends ApplicationWindow {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS: Record<string, TabGroup> = {};
  tabGroups = mapValues((this.constructor as typeof ApplicationV2).TABS, ({ initial }) => initial ?? null);

  get form(): HTMLFormElement | null {
    return [this.element, this.window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  changeTab(tab: string, group: string, _options: Data = {}): void {
    const members = [...this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)];
    if (!members.some((member) => member.dataset.tab === tab && member.closest(".tabs"))) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const member of members.filter((one) => one.matches(".tabs *, .tab")))
      member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form) throw new Error(`The ${this.constructor.name} Application does not have a top-level form.`);
    return this.options.form.handler?.call(
      this,
      new SubmitEvent("submit"),
      form,
      new FormDataExtended(form),
      options,
    );
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const [first = ""] = Object.keys(this.tabGroups);
    if (options.tab)
      Object.assign(this.tabGroups, typeof options.tab === "string" ? { [first]: options.tab } : options.tab);
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [only, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return only && !others.length ? { tabs: this._prepareTabs(only) } : {};
  }

  protected _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], labelPrefix, initial = null } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`The ${this.constructor.name} Application class does not define _renderHTML.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`The ${this.constructor.name} Application class does not define _replaceHTML.`);
  }

  protected _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  protected _onChangeForm(config: Options["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected _onClickTab(event: MouseEvent): void {
    // The harsher reading: a click on an icon inside the button names no tab.
    const { tab, group = "" } = (event.target as HTMLElement).dataset;
    if (tab) this.changeTab(tab, group, { event });
  }

  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    if (!target) return undefined;
    const name = target.dataset.action ?? "";
    if (name === "close") return this.close();
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    return buttons.includes(event.button) ? handler.call(this, event, target) : undefined;
  }
}

/** A base for the table's own windows, which build elements rather than fill templates. */
export abstract class PlainApplication extends ApplicationV2 {
  protected abstract override _renderHTML(): Promise<Node[]>;

  protected override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
  }
}
