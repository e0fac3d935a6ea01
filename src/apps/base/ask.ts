import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { keepMoment } from "../moment-seen.ts";
import type { Button } from "./buttons.ts";
import { blocksOf } from "./html-blocks.ts";

const { DialogV2 } = foundry.applications.api;

const { escapeHTML } = foundry.utils;

const CLASSES = [SYSTEM_ID, "cs-dialog"];

const open = new Set<string>();

/** Shows a dialog, and gives the button pressed. A double click opens it once, and gives nothing the second time. */
export async function showDialog(key: string, config: Parameters<typeof DialogV2.wait>[0]): Promise<unknown> {
  if (open.has(key)) return undefined;
  open.add(key);
  return keepMoment(
    DialogV2.wait({ classes: CLASSES, position: { width: 400 }, ...config }).finally(() => open.delete(key)),
  );
}

/** Asks before something drastic. Enter and Escape both decline. */
export async function confirm({
  title,
  text,
  yes,
}: Record<"title" | "text" | "yes", string>): Promise<boolean> {
  const answer = await showDialog(title + text, {
    window: { title },
    content: `<p>${escapeHTML(text)}</p>`,
    buttons: [
      { action: "yes", label: yes },
      { action: "no", label: t("Action.cancel"), default: true },
    ],
  });
  return answer === "yes";
}

/** The last resort, for words that were refused and have no field to go back to. */
export async function showUnsaved(text: string, isHTML = false): Promise<void> {
  const lines = isHTML ? blocksOf(text).map(({ textContent }) => textContent) : [text];
  const title = t("Typing.unsaved");
  const innerHTML = `<p>${escapeHTML(t("Typing.copy"))}</p>
    <textarea readonly rows="8" aria-label="${escapeHTML(title)}">${escapeHTML(lines.join("\n"))}</textarea>`;
  await showDialog(innerHTML, {
    window: { title },
    content: Object.assign(document.createElement("div"), { innerHTML }),
    buttons: [{ action: "done", label: t("Action.done") }],
  });
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** A number that helps to choose. */
  figure?: string | undefined;
}

/** Asks for one of several things, each a button. Gives nothing if the question is closed. */
export async function choose<Value>(
  title: string,
  text: string,
  options: readonly Option<Value>[],
  { columns = false } = {},
): Promise<Value | undefined> {
  const answer = await showDialog(title + text, {
    classes: [...CLASSES, "cs-choices", ...(columns ? ["cs-in-columns"] : [])],
    window: { title },
    position: { width: 360 },
    content: `<p>${escapeHTML(text)}</p>`,
    // Labels hold names that users typed, and Foundry does not say whether it draws them as text or as HTML.
    buttons: options.map(({ label }, index) => ({
      action: `option-${index}`,
      label: escapeHTML(label),
      default: index === 0,
    })),
    render(_event, { element }) {
      for (const [index, { label, figure }] of options.entries()) {
        const button = element.querySelector(`[data-action="option-${index}"]`);
        button?.replaceChildren(label);
        if (figure) button?.setAttribute("aria-description", figure);
      }
    },
  });
  return options.find((_option, index) => answer === `option-${index}`)?.value;
}

/** Asks only if there is more than one answer. */
export async function chooseIfNeeded<Value>(
  title: string,
  text: string,
  options: readonly Option<Value>[],
): Promise<Value | undefined> {
  return options.length > 1 ? choose(title, text, options) : options[0]?.value;
}

/** Offers buttons as a question, and presses the one that is picked. Those that are `false` are left out. */
export async function askWhich(
  title: string,
  text: string,
  offered: (Button | false)[],
  { columns = false } = {},
): Promise<void> {
  const options = offered
    .filter((button) => !!button)
    .map((value) => ({
      value,
      label: value.title ?? value.label,
      figure: value.title ? undefined : value.figure,
    }));
  await (await choose(title, text, options, { columns }))?.press();
}
