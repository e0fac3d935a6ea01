import { choose } from "../base/ask.ts";
import type { Control } from "./controls.ts";

/** Offers controls as a question, and presses the one that is picked. Those that are `false` are left out. */
export async function askWhich(
  title: string,
  text: string,
  offered: (Control | false)[],
  { columns = false } = {},
): Promise<void> {
  const controls = offered.filter((control) => !!control);
  const options = controls.map((control, place) => ({
    value: String(place),
    label: control.title ?? control.label,
  }));
  await controls[Number(await choose(title, text, options, { columns }))]?.press();
}
