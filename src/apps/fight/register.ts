import { registerFightSettings } from "../../commands/fight/settings.ts";
import { SwordCombat } from "../../documents/combat.ts";
import { SwordCombatant } from "../../documents/combatant.ts";
import { registerStatuses } from "../../documents/statuses.ts";
import { perform } from "../perform.ts";

export function registerFight(): void {
  CONFIG.Combat.documentClass = SwordCombat;
  CONFIG.Combatant.documentClass = SwordCombatant;
  SwordCombat.conductor = { run: (command) => perform(command, {}), end: () => perform("clearFight", {}) };
  registerStatuses();
  registerFightSettings();
}
