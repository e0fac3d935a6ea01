import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { valueOf, type FormField } from "./field-value.ts";
import { template } from "./template.ts";

const { DialogV2 } = foundry.applications.api;

/** Each named field's value, and what was typed there. A bad value is undefined, and the user is told why. */
function read(form: HTMLFormElement) {
  const fields = [...form.querySelectorAll<FormField>("[name]")];
  return {
    values: Object.fromEntries(fields.map((field) => [field.name, valueOf(field, form)])),
    typed: Object.fromEntries(fields.map(({ name, value }) => [name, value])),
  };
}

/**
 * Asks for the named fields of a template, and gives nothing if the question is closed. After bad input it
 * asks again, with what was typed laid over `view`.
 */
export async function askForm<Answer>(
  title: string,
  name: string,
  view: { yes: string } & Record<string, unknown>,
): Promise<Answer | undefined> {
  const draw = await foundry.applications.handlebars.getTemplate(template(name));
  let answer: ReturnType<typeof read> | undefined;
  const callback = (_event: Event, { form }: HTMLButtonElement): void => {
    if (form) answer = read(form);
  };
  await DialogV2.wait({
    classes: [SYSTEM_ID, "cs-dialog"],
    window: { title },
    position: { width: 400 },
    // A string would be cleaned, and its fields could lose their names and limits.
    content: Object.assign(document.createElement("div"), { innerHTML: draw(view) }),
    buttons: [
      { action: "yes", label: view.yes, default: true, callback },
      { action: "no", label: t("Action.cancel") },
    ],
  });
  if (!answer || !Object.values(answer.values).includes(undefined))
    return answer?.values as Answer | undefined;
  return askForm(title, name, { ...view, ...answer.typed });
}
