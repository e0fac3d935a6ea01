// What the system takes for granted of Foundry's screen and keyboard.
import { delay } from "es-toolkit";
import { atlasWindow } from "../../apps/atlas/window.ts";
import { bringBack, putAside } from "../../apps/base/main-window.ts";
import { setSidebar, showTab } from "../../apps/base/sidebar.ts";
import { SwordActorSheet } from "../../apps/base/sheet.ts";
import { storedAt } from "../../commands/engine/change.ts";
import { aCharacter, eventually, expect, run, type Step } from "../check.ts";
import { isOnScreen } from "../screen.ts";

/** Long enough for Foundry to draw a message wherever it is going to, or to notice what is in an editor. */
const DRAWING_MS = 300;

const collapse = () => setSidebar({ tab: "combat", expanded: false });

function ancestorsOf({ parentElement }: Element): Element[] {
  return parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];
}

/** Whether a key pressed on an element gets as far as Foundry's listener. It is stopped there. */
function reachesFoundry(element: Element, key: string): boolean {
  let reached = false;
  const listen = (event: Event): void => {
    reached = !event.cancelBubble;
    event.stopPropagation();
  };
  document.addEventListener("keydown", listen);
  element.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
  document.removeEventListener("keydown", listen);
  return reached;
}

async function aButtonOnASheet(): Promise<HTMLElement> {
  const sheet: unknown = (await aCharacter()).sheet;
  expect(sheet instanceof SwordActorSheet, "our sheet");
  await sheet.render({ force: true });
  const button = sheet.element.querySelector<HTMLElement>("button[data-skill], [data-skill] button");
  expect(button, "a skill's button");
  // As a click would.
  button.focus({ focusVisible: false } as FocusOptions);
  return button;
}

export const SCREEN_STEPS: Step[] = [
  {
    name: "A collapsed sidebar opens on a tab",
    async run() {
      await collapse();
      ui.sidebar.changeTab("actors", "primary");
      const opened = ui.sidebar.expanded;
      await showTab("actors");
      const button = ui.actors.element.querySelector(".cs-directory-buttons button");
      expect(button && isOnScreen(button), "our buttons to be on screen once it has stopped");
      const { left, width } = ui.actors.element.getBoundingClientRect();
      expect(button.getBoundingClientRect().left > left, "them to be clear of its edge");
      return `${Math.round(width)} px wide, and changing tab ${opened ? "opens it" : "does not open it"}`;
    },
  },
  {
    name: "Scrolling to something in a collapsed sidebar",
    async run() {
      await collapse();
      const { element } = ui.combat;
      const before = element.getBoundingClientRect().left;
      element.scrollIntoView({ block: "nearest" });
      const shifted = element.getBoundingClientRect().left !== before;
      for (const ancestor of ancestorsOf(element)) ancestor.scrollTo(0, 0);
      return shifted ? "shifts the page" : "leaves the page alone";
    },
  },
  {
    name: "A card while chat is out of sight",
    async run() {
      const who = (await aCharacter()).ref;
      await collapse();
      const drawn: (string | null)[] = [];
      const hook = Hooks.on("renderChatMessageHTML", ({ id }) => void drawn.push(id));
      try {
        const { id } = await run("addEntry", { who, amount: 1 });
        await eventually(() => drawn.includes(id), "it to be drawn");
        await delay(DRAWING_MS);
        const toast = document.querySelector(`#chat-notifications [data-message-id="${id}"]`);
        return `copies drawn: ${drawn.filter((one) => one === id).length}; toast: ${toast ? "yes" : "no"}`;
      } finally {
        Hooks.off("renderChatMessageHTML", hook);
      }
    },
  },
  {
    name: "Keys after a click on a sheet",
    async run() {
      const button = await aButtonOnASheet();
      const skipped = game.keyboard.hasFocus;
      const { outlineStyle } = getComputedStyle(button);
      expect(button.matches(":focus-visible") || outlineStyle === "none", "no ring on a clicked button");
      const [{ key, modifiers = [] } = { key: undefined }] = game.keybindings.get(game.system.id, "atlas");
      if (!key || modifiers.length > 0) return "not tried, since the atlas has no key of its own";
      await atlasWindow.close();
      button.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      await eventually(() => atlasWindow.rendered, "the atlas's key to open it");
      await atlasWindow.close();
      return `Foundry ${skipped ? "skips" : "takes"} its own`;
    },
  },
  {
    name: "A window is put aside, and closing it saves its open editor",
    async run() {
      const actor = await Actor.implementation.create({ name: "Self-check", type: "character" });
      const sheet: unknown = actor?.sheet;
      expect(actor && sheet instanceof SwordActorSheet, "our sheet");
      await sheet.render({ force: true });
      expect(Reflect.get(sheet, "isVisible") === true, "Foundry to say that this user may see it");
      sheet.changeTab("notes", "primary");
      Object.assign(sheet.element.querySelector("prose-mirror") ?? {}, { open: true });
      const editor = () => sheet.element.querySelector('prose-mirror [contenteditable="true"]');
      await eventually(editor, "the editor to open");
      const shows = () =>
        [...sheet.element.querySelectorAll("*")].some((one) =>
          one.checkVisibility({ visibilityProperty: true }),
        );
      putAside(sheet);
      await eventually(() => !shows(), "no part of the window to show");
      bringBack(sheet);
      await eventually(shows, "it to show again");
      editor()?.replaceChildren(Object.assign(document.createElement("p"), { textContent: "Typed" }));
      editor()?.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await delay(DRAWING_MS);
      await sheet.close();
      await eventually(
        () => String(storedAt(actor, "system.notes")).includes("Typed"),
        "the words to be saved",
      );
    },
  },
  {
    name: "Arrows and Delete in the tracker",
    async run() {
      await showTab("combat");
      const region = ui.combat.element.querySelector<HTMLElement>('[tabindex="0"]');
      expect(region, "a region that scrolls");
      region.focus({ preventScroll: true });
      for (const key of ["ArrowDown", "Delete"]) expect(!reachesFoundry(region, key), `${key} to stay there`);
      return `Foundry would ${game.keyboard.hasFocus ? "skip" : "take"} them`;
    },
  },
];
