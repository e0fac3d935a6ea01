import { SYSTEM_ID } from "../../platform/system.ts";
import { closest, overlap } from "./dom.ts";
import { steerToolbars } from "./toolbars.ts";

const OURS = `.${SYSTEM_ID}`;
const CONTROLS = ':is(button, input, select, textarea, summary, a[href], [tabindex="0"]):not(:disabled)';
const SEE_THROUGH = "is-see-through";
const WRITING = "textarea, input[type=text], [contenteditable]";

/** In a fight a button goes once it is used, and one of these is most likely wanted next. */
const isLikelyNext = (control: HTMLElement): boolean =>
  control.matches(".cs-fight :is(button.is-solid, button.is-soft:not([aria-pressed], [aria-disabled]))");

/** Where the focus was, so that the spot can be found again after the control is gone. */
interface FocusSpot {
  control: HTMLElement;
  /** Its window, sidebar tab or chat message, as that is now. */
  container: () => HTMLElement | null;
  index: number;
  isOurs: boolean;
}

/** One place for each container visited since the pointer was last used, the latest first. */
let visited: FocusSpot[] = [];

const isShown = (element: HTMLElement): boolean => element.checkVisibility();

function controlsIn(container: HTMLElement | null): HTMLElement[] {
  return [...(container?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(isShown);
}

/** Foundry replaces the whole of a message that has changed. */
function containerOf(control: HTMLElement): FocusSpot["container"] {
  const container = control.closest<HTMLElement>(".chat-message, .application, .sidebar-tab");
  const [log, id] = [container?.parentElement, container?.dataset.messageId];
  return () => (id && log ? log.querySelector(`[data-message-id="${id}"]`) : container);
}

function remember(): void {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement) || control === document.body) return;
  const container = containerOf(control);
  const elsewhere = visited.filter(
    (place) => place.container() !== container() && place.container()?.isConnected !== false,
  );
  const index = Math.max(0, controlsIn(container()).indexOf(control));
  visited = [{ control, container, index, isOurs: control.closest(OURS) !== null }, ...elsewhere];
}

function nextFocus({ control, container, index }: FocusSpot): HTMLElement | undefined {
  if (isShown(control) && !control.matches(":disabled")) return control;
  // A card's first control may be the one that deletes it.
  const card = container()?.querySelector<HTMLElement>(".message-content > .cs-card");
  if (card && isShown(card)) return card;
  const controls = controlsIn(container());
  // In a text field, the next shortcut would be typed.
  const nearest = [...controls.slice(index), ...controls.toReversed()].find(
    (other) => !other.matches(WRITING),
  );
  return controls.find(isLikelyNext) ?? nearest;
}

function recover(): void {
  const [last] = visited;
  if (!last || isShown(last.control) || !visited.some(({ isOurs }) => isOurs)) return;
  if (![document.body, last.control].some((element) => element === document.activeElement)) return;
  const next = visited.map(nextFocus).find(Boolean);
  // Starting a fight puts the tracker in the place of whichever sidebar tab had the focus.
  const tracker = last.control.isConnected ? controlsIn(document.querySelector(".cs-tracker")) : [];
  (tracker.find(isLikelyNext) ?? next)?.focus();
}

/** Takes someone at the keyboard to the tracker. */
export function focusTracker(): void {
  const controls = controlsIn(document.querySelector(".cs-tracker"));
  if (visited.length > 0) (controls.find(isLikelyNext) ?? controls[0])?.focus({ preventScroll: true });
}

/** The window as a whole takes it, so that one more Enter presses nothing. */
function enter(window: HTMLElement): void {
  const { activeElement: active } = document;
  if (visited.length === 0 || window.contains(active) || closest(active, WRITING)) return;
  const content = window.querySelector<HTMLElement>(".window-content");
  if (!content || !(window.matches(OURS) || closest(active, OURS))) return;
  content.tabIndex = -1;
  content.focus({ preventScroll: true });
}

function restoreWindows(): void {
  for (const window of document.querySelectorAll(`.${SEE_THROUGH}`)) window.classList.remove(SEE_THROUGH);
}

/**
 * A window that has the focus comes to the front. The sidebar and the hotbar cannot, so those of our windows
 * that lie over the focus fade while it is there.
 */
function uncover(control: HTMLElement): void {
  const home = foundry.applications.instances.get(closest(control, ".application")?.id ?? "");
  if (home?.hasFrame) return home.bringToFront();
  for (const window of document.querySelectorAll(`.application${OURS}`)) {
    if (!window.contains(control) && overlap(window, control)) window.classList.add(SEE_THROUGH);
  }
}

/**
 * Foundry leaves the focus behind when a window opens, and drops it when a control goes. For someone at the
 * keyboard, it follows into each window and comes back out. Someone with a pointer is left alone.
 */
export function followKeyboard(): void {
  const changes = new MutationObserver(recover);
  let isAtKeyboard = false;
  const take = ({ key }: KeyboardEvent): void => {
    if (!["Tab", "Enter", " "].includes(key)) return;
    isAtKeyboard = true;
    remember();
    document.addEventListener("focusin", remember);
    changes.observe(document.body, { childList: true, subtree: true });
  };
  const release = (): void => {
    isAtKeyboard = false;
    visited = [];
    restoreWindows();
    document.removeEventListener("focusin", remember);
    changes.disconnect();
  };
  document.addEventListener("keydown", take, { capture: true });
  document.addEventListener("pointerdown", release, { capture: true });
  document.addEventListener("focusin", ({ target }) => {
    if (isAtKeyboard && target instanceof HTMLElement) uncover(target);
  });
  document.addEventListener("focusout", restoreWindows);
  Hooks.on("renderApplicationV2", ({ hasFrame }, element, _context, { force }) => {
    if (hasFrame && force) enter(element);
  });
  steerToolbars();
}
