import { soon } from "../commands/engine/tabs.ts";

/** Foundry will not switch scenes while it is loading one. */
export function sceneLoaded(): Promise<boolean> {
  return soon(() => !canvas.loading);
}

/** Remembers what the user is looking at, and gives the way back to it. */
export function rememberScreen(): () => Promise<void> {
  const { instances } = foundry.applications;
  const [scene, tab, open] = [canvas.scene, ui.sidebar.tabGroups.primary, new Set(instances.keys())];
  return async () => {
    for (const [id, window] of [...instances]) if (window.hasFrame && !open.has(id)) await window.close();
    if (tab) ui.sidebar.changeTab(tab, "primary");
    await sceneLoaded();
    if (scene && scene !== canvas.scene) await scene.view();
  };
}
