import { SYSTEM_ID } from "../../platform/system.ts";
import { RulesSettings } from "./rules-settings.ts";
import { SelfCheckWindow } from "./self-check-window.ts";

const MENUS = {
  rules: { words: "Settings", icon: "fa-scale-balanced", type: RulesSettings },
  selfCheck: { words: "SelfCheck", icon: "fa-stethoscope", type: SelfCheckWindow },
};

export function registerMenus(): void {
  for (const [key, { words, icon, type }] of Object.entries(MENUS)) {
    game.settings.registerMenu(SYSTEM_ID, key, {
      name: `CS.${words}.title`,
      label: `CS.${words}.open`,
      hint: `CS.${words}.hint`,
      icon: `fa-solid ${icon}`,
      type,
      restricted: true,
    });
  }
}
