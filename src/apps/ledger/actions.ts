import type { Result } from "../../commands/engine/request.ts";
import { knownCampaign } from "../../commands/known.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { ledgerOf } from "../../rules/debt/ledger.ts";
import { numberIn, type FieldValue } from "../base/field-value.ts";
import { isAlreadySent, submitForm } from "../base/submit.ts";
import { perform } from "../perform.ts";

/** Saves a field named `line.<id>.amount` or `line.<id>.note`. */
export async function correctLine(character: Character, field: string, value: FieldValue): Promise<boolean> {
  const [, line = "", key] = field.split(".");
  const ledger = ledgerOf(knownCampaign([character.id]), character);
  const entry =
    key === "note" ? { amount: ledger[line]?.amount ?? 1, note: String(value) } : { amount: Number(value) };
  return (await perform("correctEntry", { who: character.id, line, ...entry })).ok;
}

/** Sends the `cs-character-entry` form around `control`. A button's `data-sign` wins over the one typed. */
export async function submitEntry(
  control: HTMLElement,
  send: (entry: { amount: number; note: string }) => Promise<Result>,
): Promise<void> {
  const coins = control.closest(".cs-entry")?.querySelector("input");
  if (!coins || isAlreadySent(control)) return;
  const typed = coins.value.trim() === "" ? notify(t("Refusal.noAmount")) : numberIn(coins);
  if (typeof typed !== "number") return coins.focus();
  const sign = Number(control.dataset.sign);
  const amount = sign ? sign * Math.abs(typed) : typed;
  await submitForm(control, async (form) => (await send({ amount, note: form["entry.note"] ?? "" })).ok);
}
