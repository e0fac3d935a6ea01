import { clamp, memoize } from "es-toolkit";

/** What fills a sentence's placeholders. */
export type Blanks = Readonly<Record<string, unknown>>;

/** Finds the name of an actor or item by its id. */
export type NameOf = (id: string) => string | undefined;

/** Each is slow to make, and one redraw makes hundreds of sentences. */
const formatsFor = memoize((lang: string) => ({
  plurals: new Intl.PluralRules(lang),
  conjunction: new Intl.ListFormat(lang, { type: "conjunction" }),
  disjunction: new Intl.ListFormat(lang, { type: "disjunction" }),
  plain: new Intl.NumberFormat(lang, { signDisplay: "negative" }),
  signed: new Intl.NumberFormat(lang, { signDisplay: "exceptZero" }),
  percent: new Intl.NumberFormat(lang, { style: "percent" }),
}));

const formats = () => formatsFor(game.i18n.lang);

export function hasWords(key: string): boolean {
  return game.i18n.has(`CS.${key}`) || game.i18n.has(`CS.${key}.other`);
}

/** The sentence `CS.<key>`, as plain text. A `count` chooses among its `.one`, `.other` and so on. */
export function t(key: string, blanks: Blanks = {}): string {
  const form = formats().plurals.select(Number(blanks.count));
  const forms = blanks.count === undefined ? [] : [`CS.${key}.${form}`, `CS.${key}.other`];
  const found = forms.find((candidate) => game.i18n.has(candidate)) ?? `CS.${key}`;
  const text = Object.entries(blanks).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(found, Object.fromEntries(text));
}

export function listed(
  words: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return formats()[type].format(words);
}

/** Short facts on one line, less those that are missing: "Meadow · 3 hexes away". */
export function dotted(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}

/** With a true minus sign; `signed` adds a plus too. */
export function numeral(value: number, signed = false): string {
  return formats()[signed ? "signed" : "plain"].format(value).replace("-", "−");
}

/** A chance from 0 to 1, as a whole percentage. Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? clamp(chance, 0.01, 0.99) : chance;
  return formats().percent.format(shown);
}

/** A stock item's name by its slug. Anything else is already someone's own words. */
export function itemName(slug: string): string {
  return /^[a-z-]+$/.test(slug) && hasWords(`Item.${slug}.name`) ? t(`Item.${slug}.name`) : slug;
}

/**
 * The sentence for an event or a refusal. Ids become names, a placeholder such as `{skill}` becomes its term from
 * `CS.Term.skill`, and a list offers its members as alternatives.
 */
export function tell(key: string, facts: object, nameOf?: NameOf): string {
  const word = (name: string, value: unknown): unknown => {
    if (Array.isArray(value))
      return listed(
        value.map((each) => String(word(name, each))),
        "disjunction",
      );
    if (typeof value !== "string") return value;
    if (name === "slug") return itemName(value);
    return hasWords(`Term.${name}.${value}`) ? t(`Term.${name}.${value}`) : (nameOf?.(value) ?? value);
  };
  return t(key, Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, word(name, value)])));
}
