import { memoize, once, range } from "es-toolkit";
import { systemPath } from "../../platform/system.ts";
import { numeral, t } from "../../platform/words.ts";
import type { Button, ButtonSet } from "./buttons.ts";

interface Hash {
  hash: Record<string, unknown>;
}

const { escapeHTML } = foundry.utils;

/** Attributes from a record: `true` stands alone, and `false` or nothing is left out. */
function attributes(values: Record<string, unknown>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== null && value !== false)
    .map(([name, value]) => (value === true ? name : `${name}="${escapeHTML(String(value))}"`))
    .join(" ");
}

export const iconURL = memoize((name: string) =>
  foundry.utils.getRoute(systemPath(`assets/icons/${name}.svg`)),
);

const html = (markup: string) => new Handlebars.SafeString(markup);

const HELPERS = {
  /** `{{cs-t "Slots.free" count=2}}` */
  "cs-t": (key: string, { hash }: Hash) => t(key, hash),

  /** `{{cs-numeral -5 signed=true}}` */
  "cs-numeral": (value: number, { hash }: Hash) => numeral(value, hash.signed === true),

  /** `{{cs-icon "compass"}}`, in the color and size of its text. */
  "cs-icon": (name: string) =>
    html(
      `<i ${attributes({ class: "cs-icon", style: `mask-image: url("${iconURL(name)}")`, "aria-hidden": "true" })}></i>`,
    ),

  /** `<button type="button" {{cs-press button}}>`, where `{{> cs-button}}` is not the right shape. */
  "cs-press": (button: Button, { data }: { data: { root: { buttonSet: ButtonSet } } }) =>
    html(attributes(data.root.buttonSet.add(button))),

  /** `{{cs-number name="system.slots" value=8 min=0 aria-label="Slots"}}`; `optional=true` lets it be empty. */
  "cs-number": ({ hash: { min, max, optional, ...rest } }: Hash) =>
    html(
      `<input ${attributes({ type: "text", inputmode: "numeric", autocomplete: "off", "data-number": true, "data-min": min, "data-max": max, "data-optional": optional, ...rest })}>`,
    ),

  /** `{{#each (cs-range 3)}}` */
  "cs-range": (length: number) => range(length),

  /** `{{cs-die 4}}` */
  "cs-die": (face: number) =>
    html(
      `<span ${attributes({ class: "cs-die", "data-face": face, role: "img", "aria-label": t("Card.die", { face }) })}></span>`,
    ),

  /** `{{cs-stamina stamina}}`: a diamond for each point, or for a great many, one and the number. */
  "cs-stamina": ({ value, max }: { value: number; max: number }) => {
    const diamond = (full: boolean) => `<i class="cs-diamond${full ? " is-full" : ""}"></i>`;
    const points =
      max > 8
        ? `${diamond(value > 0)}<span><b>${value}</b>/${max}</span>`
        : Array.from({ length: max }, (_, point) => diamond(point < value)).join("");
    return html(
      `<span ${attributes({ class: "cs-stamina", role: "img", "aria-label": t("Stamina.of", { value, max }) })}>${points}</span>`,
    );
  },
};

/** Settles once the partials have loaded, however often it is called. */
export const registerHandlebars = once(async (): Promise<void> => {
  Handlebars.registerHelper(HELPERS);
  const response = await fetch(foundry.utils.getRoute(systemPath("templates/partials.json")));
  for (const [name, source] of Object.entries((await response.json()) as Record<string, string>))
    Handlebars.registerPartial(name, Handlebars.compile(source, { preventIndent: true }));
});

export function template(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
