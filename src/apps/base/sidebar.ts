import { SYSTEM_ID } from "../../platform/system.ts";

/** Which tab the sidebar is on, and whether it is open. */
export interface SidebarState {
  tab: string;
  expanded: boolean;
}

export function sidebarState(): SidebarState {
  return { tab: ui.sidebar.tabGroups.primary, expanded: ui.sidebar.expanded };
}

/** Resolves once the sidebar has stopped sliding. */
export async function setSidebar({ tab, expanded }: SidebarState): Promise<void> {
  ui.sidebar.changeTab(tab, "primary");
  ui.sidebar.toggleExpanded(expanded);
  const slides = ui.sidebar.element
    .getAnimations({ subtree: true })
    .filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(slides.map(({ finished }) => finished));
}

/** The sidebar starts collapsed, and changing its tab does not open it. */
export function showTab(tab: "actors" | "combat" | "journal"): Promise<void> {
  return setSidebar({ tab, expanded: true });
}

/** Whether this user can see a tab now, in the sidebar or popped out. */
export function isInSight(tab: "chat" | "combat"): boolean {
  const state = sidebarState();
  return (state.expanded && state.tab === tab) || ui[tab].popout?.rendered === true;
}

/** `task` is what tours find it by. */
type DirectoryButton = [label: string, press: () => unknown, task?: string];

function button([label, press, task]: DirectoryButton): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  if (task) element.dataset.task = task;
  element.addEventListener("click", () => press());
  return element;
}

/** Puts our row of buttons at the top of one of the sidebar's directories. */
export function addDirectoryButtons(directory: HTMLElement, buttons: (DirectoryButton | false)[]): void {
  const row = Object.assign(document.createElement("div"), {
    className: `${SYSTEM_ID} cs-directory-buttons`,
  });
  row.append(...buttons.filter((one) => one !== false).map(button));
  directory.querySelector(".cs-directory-buttons")?.remove();
  directory.querySelector("header")?.append(row);
}
