import { registerActorSheet } from "../base/register-sheet.ts";
import { registerOracle } from "../party/oracle.ts";
import { registerDebtSharing } from "../party/sharing.ts";
import { PartySheet } from "../party/sheet.ts";
import { registerDirectoryButtons } from "./directory.ts";
import { registerHotbar } from "./hotbar.ts";
import { CharacterSheet } from "./sheet.ts";

export function registerCharacterApps(): void {
  registerActorSheet("character", CharacterSheet, "Sheet.label");
  registerActorSheet("party", PartySheet, "Party.label");
  registerDirectoryButtons();
  registerHotbar();
  registerOracle();
  registerDebtSharing();
}
