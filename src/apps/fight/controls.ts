import type { Button } from "../cards/parts.ts";
import { isRepeatClick } from "../perform.ts";

export interface Control extends Button {
  /** What a screen reader and a tooltip say, where the label alone is not enough. */
  title?: string;
  /** For a toggle. */
  pressed?: boolean;
  /** It looks unavailable, and a click says why. */
  closed?: boolean;
  soft?: boolean;
  figure?: string;
  /** Where room is short, the figure says enough. */
  brief?: boolean;
}

/** What `{{> cs-fight-control}}` draws. */
export type ControlView = Omit<Control, "press"> & { key: string; toggle: boolean };

/** The buttons of one drawing of a window. A key names the same deed in every drawing, so focus stays on it. */
export class Controls {
  readonly #presses = new Map<string, () => unknown>();

  add(scope: string, { press, ...look }: Control): ControlView {
    let key = `${scope}/${look.label}`;
    while (this.#presses.has(key)) key += "'";
    this.#presses.set(key, press);
    return { ...look, key, toggle: look.pressed !== undefined };
  }

  /** Those that are `false` are left out. */
  all(scope: string, controls: readonly (Control | false)[]): ControlView[] {
    return controls.flatMap((control) => (control ? this.add(scope, control) : []));
  }

  press(event: PointerEvent, { dataset }: HTMLElement): void {
    if (!isRepeatClick(event)) this.#presses.get(dataset.key ?? "")?.();
  }
}
