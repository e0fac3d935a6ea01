import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { MAX_QUESTION_LENGTH, type Answer } from "../../rules/day/oracle.ts";
import { registerShortcut } from "../base/keys.ts";
import { submitForm } from "../base/submit.ts";
import type { Tone } from "../cards/parts.ts";
import { perform } from "../perform.ts";
import { openParty } from "./open.ts";

export function toneOf(answer: Answer): Tone {
  if (answer === "unclear") return "plain";
  return answer.startsWith("n") ? "harm" : "good";
}

async function askOracleFromSheet(question: string): Promise<boolean> {
  if (question.trim().length <= MAX_QUESTION_LENGTH) return (await perform("askOracle", { question })).ok;
  notify(t("Oracle.tooLong", { limit: MAX_QUESTION_LENGTH }));
  return false;
}

/** The action of the button beside the question's field. */
export function submitQuestion(_event: PointerEvent, button: HTMLElement): Promise<void> {
  return submitForm(button, ({ question = "" }) => askOracleFromSheet(question));
}

export async function openOracle(): Promise<void> {
  (await openParty())?.focusOracle();
}

export function registerOracle(): void {
  registerShortcut("oracle", { name: "CS.Oracle.key", editable: [{ key: "KeyO" }] }, openOracle);
}
