import { t } from "../../platform/words.ts";

/** The options of a list, each worded by `CS.Term.<term>`. */
export function termChoices(term: string, values: readonly string[], chosen?: string | null) {
  return values.map((value) => ({ value, label: t(`Term.${term}.${value}`), chosen: value === chosen }));
}
