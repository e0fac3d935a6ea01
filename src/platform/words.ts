import { clamp } from "es-toolkit";

/** What fills a sentence's placeholders. */
export type Blanks = Readonly<Record<string, unknown>>;

/** Finds the name of an actor or item by its id. */
export type NameOf = (id: string) => string | undefined;

export function hasWords(key: string): boolean {
  return game.i18n.has(`CS.${key}`) || game.i18n.has(`CS.${key}.other`);
}

/** The sentence `CS.<key>`, as plain text. A `count` chooses among its `.one`, `.other` and so on. */
export function t(key: string, blanks: Blanks = {}): string {
  const form = new Intl.PluralRules(game.i18n.lang).select(Number(blanks.count));
  const forms = blanks.count === undefined ? [] : [`CS.${key}.${form}`, `CS.${key}.other`];
  const found = forms.find((candidate) => game.i18n.has(candidate)) ?? `CS.${key}`;
  const text = Object.entries(blanks).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(found, Object.fromEntries(text));
}

export function listed(
  words: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(words);
}

/** With a true minus sign; `signed` adds a plus too. */
export function numeral(value: number, signed = false): string {
  const signDisplay = signed ? "exceptZero" : "negative";
  return value.toLocaleString(game.i18n.lang, { signDisplay }).replace("-", "−");
}

/** A chance from 0 to 1, as a whole percentage. Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? clamp(chance, 0.01, 0.99) : chance;
  return shown.toLocaleString(game.i18n.lang, { style: "percent" });
}

/** A stock item's name by its slug. Anything else is already someone's own words. */
export function itemName(slug: string): string {
  return /^[a-z-]+$/.test(slug) && hasWords(`Item.${slug}.name`) ? t(`Item.${slug}.name`) : slug;
}

/**
 * Words an event or a refusal. Ids become names, a placeholder such as `{skill}` becomes its term from
 * `CS.Term.skill`, and a list offers its members as alternatives.
 */
export function tell(key: string, facts: object, nameOf: NameOf): string {
  const word = (name: string, value: unknown): unknown => {
    if (Array.isArray(value))
      return listed(
        value.map((each) => String(word(name, each))),
        "disjunction",
      );
    if (typeof value !== "string") return value;
    if (name === "slug") return itemName(value);
    return hasWords(`Term.${name}.${value}`) ? t(`Term.${name}.${value}`) : (nameOf(value) ?? value);
  };
  return t(key, Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, word(name, value)])));
}
