import type { Control } from "./buttons.ts";
import { choose } from "./ask.ts";

/** Offers controls as a question, and presses the one that is picked. Those that are `false` are left out. */
export async function askWhich(
  title: string,
  text: string,
  offered: (Control | false)[],
  { columns = false } = {},
): Promise<void> {
  const options = offered
    .filter((control) => !!control)
    .map((value) => ({
      value,
      label: value.title ?? value.label,
      figure: value.title ? undefined : value.figure,
    }));
  await (await choose(title, text, options, { columns }))?.press();
}
