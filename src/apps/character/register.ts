import { registerActorSheet } from "../base/register-sheet.ts";
import { CharacterSheet } from "./sheet.ts";

export function registerCharacterApps(): void {
  registerActorSheet("character", CharacterSheet, "Sheet.label");
}
