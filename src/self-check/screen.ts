import { setSidebar, sidebarState } from "../apps/base/sidebar.ts";
import { lookAtParty, ownFocus } from "../commands/own-focus.ts";
import { sceneLoaded, viewScene } from "../platform/canvas.ts";

export function isOnScreen(element: Element): boolean {
  const { left, right, width } = element.getBoundingClientRect();
  return width > 0 && left >= 0 && Math.floor(right) <= innerWidth;
}

const openWindows = () => [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);

/** Remembers what the user is looking at, and gives the ways back to it. */
export function rememberScreen() {
  const [scene, sidebar, windows, { party }] = [canvas.scene, sidebarState(), openWindows(), ownFocus()];
  async function closeNewWindows(): Promise<void> {
    for (const window of openWindows()) if (!windows.includes(window)) await window.close();
  }
  async function showAgain(): Promise<void> {
    lookAtParty(party);
    await setSidebar(sidebar);
    await viewScene(scene ?? undefined);
    await sceneLoaded();
    await closeNewWindows();
    for (const window of windows) if (!window.rendered) await window.render({ force: true });
  }
  return { closeNewWindows, showAgain };
}
