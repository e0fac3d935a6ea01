import { groupBy, mapValues } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { PlainApplication } from "../../foundry/applications/application.ts";
import type { FormDataExtended } from "../../foundry/applications/form-data.ts";
import { game } from "../../foundry/core/game.ts";
import type { MenuConfig, SettingConfig } from "../../foundry/core/settings.ts";
import { footer, formGroup, select } from "./fields.ts";

const words = (key = "") => game.i18n.localize(key);

function settingRow({ id, namespace, key, name, hint, choices }: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  const input =
    typeof value === "boolean"
      ? { type: "checkbox", checked: value }
      : { type: typeof value === "number" ? "number" : "text", value: String(value) };
  const control = choices
    ? select(
        id,
        mapValues(choices, (label) => words(label)),
        value,
      )
    : h("input", { name: id, ...input });
  return formGroup(words(name), control, words(hint));
}

function menuRow({ name, label, hint, icon, type: Menu }: MenuConfig): HTMLElement {
  const onclick = () => new Menu().render({ force: true });
  const opener = h(
    "button",
    { type: "button", "aria-label": words(label), onclick },
    h("i", { class: icon, inert: true }),
    words(label),
  );
  return formGroup(words(name), opener, words(hint));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = [...game.settings.settings.values()].filter(
    ({ id, namespace, key }) =>
      id in object && String(object[id]) !== String(game.settings.get(namespace, key)),
  );
  await Promise.all(changed.map(({ id, namespace, key }) => game.settings.set(namespace, key, object[id])));
  if (changed.some(({ requiresReload }) => requiresReload)) location.reload();
}

export class SettingsConfig extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: {
      title: "Game Settings",
      icon: "fa-solid fa-gears",
      resizable: true,
      contentClasses: ["standard-form"],
    },
    position: { width: 600 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected async _renderHTML(): Promise<Node[]> {
    const { isGM } = game.user;
    const offered = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const { table = [], [game.system.id]: system = [] } = groupBy(offered, ({ namespace }) => namespace);
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const group = (title: string, rows: HTMLElement[]) =>
      rows.length > 0 && h("fieldset", {}, h("legend", {}, title), ...rows);
    const groups = [
      group("Appearance", table.map(settingRow)),
      group(game.system.title, [...menus.map(menuRow), ...system.map(settingRow)]),
    ];
    return [h("div", { class: "scrollable standard-form" }, ...groups), footer("Save Changes")];
  }
}
