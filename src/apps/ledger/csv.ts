import { stringify } from "csv-stringify/browser/esm/sync";
import { knownCampaign } from "../../commands/known.ts";
import { t } from "../../platform/words.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { ledgerOf } from "../../rules/debt/ledger.ts";
import { statementOf } from "../../rules/debt/statement.ts";
import { causeText } from "./words.ts";

export function saveLedger(character: Character): void {
  const statement = statementOf(ledgerOf(knownCampaign([character.id]), character));
  const heads = ["day", "reason", "amount", "balance"].map((column) => t(`Book.${column}`));
  const rows = statement.map(({ line, balance }) => [line.day, causeText(line), line.amount, balance]);
  const csv = stringify([heads, ...rows], {
    bom: true,
    escape_formulas: true,
    // A gain begins with a minus, and must stay a number.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  foundry.utils.saveDataToFile(csv, "text/csv", `${t("Book.file", { name: character.name })}.csv`);
}
