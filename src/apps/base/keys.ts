import { SYSTEM_ID } from "../../platform/system.ts";
import { closest } from "./dom.ts";

const OURS = `.${SYSTEM_ID}`;

/** They work a control or scroll a region. Foundry would also pause the game, or move or delete tokens. */
const OWN_KEYS = /^(Tab| |Arrow\w+|Page\w+|Home|End|Delete|Backspace)$/;

/** Foundry binds no key while one of these has the focus, though nothing is typed into them. */
const PRESSED = "form button, input:is([type=checkbox], [type=radio])";

const shortcuts = new Map<string, () => unknown>();

type Keys = Partial<Record<"editable" | "uneditable", { key: string }[]>>;

/** A keybinding that still works after a click on one of our sheets. */
export function registerShortcut(id: string, config: Keys & { name: string }, act: () => unknown): void {
  shortcuts.set(id, act);
  game.keybindings.register(SYSTEM_ID, id, {
    ...config,
    onDown: () => {
      void act();
      return true;
    },
  });
}

function isBoundTo(id: string, event: KeyboardEvent): boolean {
  const held = { Shift: event.shiftKey, Alt: event.altKey, Control: event.ctrlKey || event.metaKey };
  return game.keybindings.get(SYSTEM_ID, id).some(({ key, modifiers = [] }) => {
    const wanted = new Set<string>(modifiers);
    return key === event.code && Object.entries(held).every(([name, down]) => down === wanted.has(name));
  });
}

/** What a key would have done, had the focus not been on this control. In a field, only F1 and its kind count. */
function skippedAction(event: KeyboardEvent, control: HTMLElement): (() => unknown) | undefined {
  const isPressed = control.matches(PRESSED);
  if (!isPressed && !/^F\d+$/.test(event.key)) return undefined;
  if (event.key !== "Escape") return [...shortcuts].find(([id]) => isBoundTo(id, event))?.[1];
  // A dialog and an editor see to Escape themselves.
  if (control.closest("dialog, prose-mirror")) return undefined;
  const window = foundry.applications.instances.get(control.closest(".application")?.id ?? "");
  return window && (() => window.close());
}

function onKeyDown(event: KeyboardEvent): void {
  const control = closest(event.target, `${OURS}, ${OURS} *`);
  if (!control) return;
  if (OWN_KEYS.test(event.key)) return event.stopPropagation();
  const act = skippedAction(event, control);
  if (!act) return;
  event.stopPropagation();
  event.preventDefault();
  if (!event.repeat) void act();
}

/** Foundry listens on the window, so the document hears each key first. */
export function keepOwnKeys(): void {
  document.addEventListener("keydown", onKeyDown);
  void import("./focus.ts").then(({ followKeyboard }) => followKeyboard());
  void import("./tooltips.ts").then(({ offerTooltips }) => offerTooltips());
}
