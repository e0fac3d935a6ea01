import type { Result } from "../../commands/engine/request.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { numberIn } from "../base/field-value.ts";

/** Sends what is typed in the `cs-character-entry` form around `control`, and clears it once that is done. */
export async function submitEntry(
  control: HTMLElement,
  send: (entry: { amount: number; note: string }) => Promise<Result>,
): Promise<void> {
  const [coins, note] = control.closest(".cs-entry")?.querySelectorAll("input") ?? [];
  if (!coins || !note) return;
  const typed = coins.value.trim() === "" ? notify(t("Refusal.noAmount")) : numberIn(coins);
  if (typeof typed !== "number") return coins.focus();
  const root = control.closest(".curved-sword");
  const { ok } = await send({
    amount: "gain" in control.dataset ? -Math.abs(typed) : typed,
    note: note.value,
  });
  // The form may have been redrawn meanwhile.
  if (ok)
    for (const field of root?.querySelectorAll<HTMLInputElement>(".cs-entry input") ?? []) field.value = "";
}
