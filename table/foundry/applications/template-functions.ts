import Handlebars, { type HelperOptions } from "handlebars";
import { asData, isData, type Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { game } from "../core/game.ts";
import { isEmpty } from "../core/objects.ts";

function selectOptions(choices: object, { hash }: HelperOptions): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label", sort } = hash as Data;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const fallback = Array.isArray(choices) ? (asData(choice).value ?? key) : key;
    const label = String(isData(choice) ? choice[String(labelAttr)] : choice);
    const value = String(valueAttr ? asData(choice)[String(valueAttr)] : fallback);
    return { value, label: localize ? game.i18n.localize(label) : label };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string")
    options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const html = options.map(
    ({ value, label }) => h("option", { value, selected: chosen.includes(value) }, label).outerHTML,
  );
  return new Handlebars.SafeString(html.join(""));
}

/** Foundry's Handlebars helpers. Handlebars itself throws on any other. */
export function registerTemplateFunctions(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: HelperOptions) =>
      isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash as Data),
    selectOptions,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    gt: (a: number, b: number) => a > b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
