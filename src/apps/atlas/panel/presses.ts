import type { Button } from "../../cards/parts.ts";

export interface ButtonView extends Omit<Button, "press"> {
  key: string;
}

/** The buttons of one drawing of the window, by the keys that its template gives them. */
export class Presses {
  readonly #buttons = new Map<string, Button>();

  /** A key has the label in it, so that a click on a button that has just changed does nothing. */
  offer(group: string, buttons: readonly Button[]): ButtonView[] {
    return buttons.map((button) => {
      const { press, ...look } = button;
      let key = `${group}:${button.label}`;
      while (this.#buttons.has(key)) key += "+";
      this.#buttons.set(key, button);
      return { ...look, key };
    });
  }

  async press(key: string): Promise<void> {
    await this.#buttons.get(key)?.press();
  }
}
