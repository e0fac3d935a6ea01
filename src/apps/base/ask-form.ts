import { t } from "../../platform/words.ts";
import { showDialog } from "./ask.ts";
import { valueOf } from "./field-value.ts";
import { fieldsIn, keyOf, readField, writeField } from "./fields.ts";
import { template } from "./handlebars.ts";

/** What was put in each question's fields, until it is sent or canceled. */
const drafts = new Map<string, Map<string, string>>();

function keepDraft(question: string, dialog: HTMLElement): void {
  for (const field of fieldsIn(dialog)) {
    const text = drafts.get(question)?.get(keyOf(field));
    if (text !== undefined) writeField(field, text);
  }
  dialog.addEventListener("input", () =>
    drafts.set(question, new Map(fieldsIn(dialog).map((field) => [keyOf(field), readField(field)]))),
  );
}

/**
 * Asks for the named fields of a template, and gives nothing if the question is closed. It asks again after bad
 * input, or if `send` is refused. What was typed is there whenever the same question is asked again.
 */
export async function askForm<Answer>(
  title: string,
  name: string,
  view: { yes: string } & Record<string, unknown>,
  send?: (answer: Answer) => Promise<{ ok: boolean }>,
): Promise<Answer | undefined> {
  const innerHTML = (await foundry.applications.handlebars.getTemplate(template(name)))(view);
  const question = title + innerHTML;
  let values: Record<string, unknown> | undefined;
  const callback = (_event: Event, { form }: HTMLButtonElement): void => {
    if (form)
      values ??= Object.fromEntries(fieldsIn(form).map((field) => [field.name, valueOf(field, form)]));
  };
  const pressed = await showDialog(question, {
    window: { title },
    // A string would be cleaned, and its fields could lose their names and limits.
    content: Object.assign(document.createElement("div"), { innerHTML }),
    buttons: [
      { action: "yes", label: view.yes, default: true, callback },
      { action: "no", label: t("Action.cancel") },
    ],
    render: (_event, { element }) => keepDraft(question, element),
  });
  if (pressed === "no") drafts.delete(question);
  if (!values) return undefined;
  const [answer, draft] = [values as Answer, drafts.get(question)];
  drafts.delete(question);
  if (!Object.values(values).includes(undefined) && (await send?.(answer))?.ok !== false) return answer;
  if (draft) drafts.set(question, draft);
  return askForm(title, name, view, send);
}
