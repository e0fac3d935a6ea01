import { region } from "../common/dom.ts";
import { game } from "../foundry/core/game.ts";

const THEMES = { dark: "Dark", light: "Light" };

function setTheme(element: HTMLElement, key: string): void {
  const chosen = game.settings.get("table", key);
  for (const theme of Object.keys(THEMES)) element.classList.toggle(`theme-${theme}`, theme === chosen);
}

export function applyAppearance(): void {
  setTheme(document.body, "windowTheme");
  setTheme(region("interface"), "interfaceTheme");
  document.documentElement.style.fontSize = `${Number(game.settings.get("table", "fontSize"))}px`;
}

/** As in Foundry, windows and the interface round them each have a theme. */
export function registerAppearance(): void {
  const shared = { config: true, type: String, onChange: applyAppearance };
  const theme = { ...shared, choices: THEMES, default: "dark" };
  game.settings.register("table", "windowTheme", { ...theme, name: "Window theme" });
  game.settings.register("table", "interfaceTheme", { ...theme, name: "Sidebar theme" });
  const choices = { 14: "Small", 16: "Normal", 20: "Large", 24: "Largest" };
  game.settings.register("table", "fontSize", { ...shared, choices, default: "16", name: "Font size" });
}
