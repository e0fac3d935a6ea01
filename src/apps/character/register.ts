import { registerActorSheet } from "../base/register-sheet.ts";
import { registerDirectoryButtons } from "./directory.ts";
import { registerHotbar } from "./hotbar.ts";
import { CharacterSheet } from "./sheet.ts";

export function registerCharacter(): void {
  registerActorSheet("character", CharacterSheet, "Sheet.label");
  registerDirectoryButtons();
  registerHotbar();
}
