import { asData, type Data } from "../../common/data.ts";
import { h, parseHTML } from "../../common/dom.ts";
import { game } from "../core/game.ts";
import { sanitize } from "../data/sanitize.ts";
import { PlainApplication } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface Configuration extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?(event: Event, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
}

export class DialogV2 extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  /** Gives the chosen button's result, or its action if that is nullish; closing gives null. */
  static wait(configuration: Configuration): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown) =>
        resolve((await configuration.submit?.(result, dialog), result));
      const dialog: DialogV2 = new this({ ...configuration, submit });
      dialog.addEventListener("render", (event) => configuration.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (configuration.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        resolve(configuration.close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...rest }: Configuration): Promise<unknown> {
    const accept = {
      action: "yes",
      label: "Yes",
      icon: "fa-solid fa-check",
      callback: () => true,
      ...asData(yes),
    };
    const decline = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...asData(no),
    };
    return this.wait(
      mergeOptions({ position: { width: 400 }, buttons: [accept, decline, ...buttons] }, rest),
    );
  }

  static prompt({ ok, buttons = [], ...rest }: Configuration): Promise<unknown> {
    const accept = {
      action: "ok",
      label: "Confirm",
      icon: "fa-solid fa-check",
      default: true,
      ...asData(ok),
    };
    return this.wait(mergeOptions({ position: { width: 400 }, buttons: [accept, ...buttons] }, rest));
  }

  static input({ ok, ...rest }: Configuration): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...rest, ok: { callback, ...asData(ok) } });
  }

  /** Content given as an element is turned into markup, and so loses its listeners. */
  protected async _renderHTML(): Promise<Node[]> {
    const { content = "", buttons = [] }: Configuration = this.options;
    if (!buttons.length) throw new Error("You must define at least one entry in config.buttons");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button: Button) => {
      const { action, label, icon, disabled } = button;
      const attributes = {
        type: "submit",
        "data-action": action,
        class: button.class,
        disabled,
        autofocus: button === preferred,
      };
      return h(
        "button",
        attributes,
        icon && h("i", { class: icon, inert: true }),
        h("span", {}, game.i18n.localize(label)),
      );
    };
    const html = typeof content === "string" ? sanitize(content) : content.innerHTML;
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      return this._onSubmit(event.submitter as HTMLButtonElement, event);
    };
    const body = h("div", { class: "dialog-content standard-form" }, parseHTML(html));
    return [
      h(
        "form",
        { class: "dialog-form standard-form", onsubmit },
        body,
        h("footer", { class: "form-footer" }, ...buttons.map(draw)),
      ),
    ];
  }

  protected override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      void this.close();
    });
    if (this.options.modal) element.showModal();
    else element.show();
  }

  protected async _onSubmit(target: HTMLButtonElement, event: Event): Promise<void> {
    const { buttons, submit }: Configuration = this.options;
    const button = buttons?.find(({ action }) => action === target.dataset.action);
    await submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    await this.close({ submitted: true });
  }
}
