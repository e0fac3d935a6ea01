import { registerFightSettings } from "../../commands/fight/settings.ts";
import { SwordCombat } from "../../documents/combat.ts";
import { SwordCombatant } from "../../documents/combatant.ts";
import { registerStatuses } from "../../documents/statuses.ts";
import type { CardMessage } from "../cards/compose.ts";
import { perform } from "../perform.ts";
import { askToEnd } from "./conduct.ts";
import { followHandEdits } from "./hand-edits.ts";
import { registerMustering } from "./mustering.ts";
import { registerTokens } from "./tokens.ts";
import { FightTracker } from "./tracker.ts";

function bringTrackerForward(message: ChatMessage.Implementation): void {
  if (message.type !== "card" || !message.isContentVisible) return;
  const { events } = (message as CardMessage).system;
  if (!events.some(({ type }) => type === "groupAdded" || type === "fightStarted")) return;
  ui.combat.activate();
  ui.sidebar.expand();
}

export function registerFight(): void {
  CONFIG.Combat.documentClass = SwordCombat;
  CONFIG.Combatant.documentClass = SwordCombatant;
  Object.assign(CONFIG.ui, { combat: FightTracker });
  SwordCombat.conductor = { run: (command) => perform(command, {}), end: askToEnd };
  registerStatuses();
  registerFightSettings();
  registerMustering();
  registerTokens();
  followHandEdits();
  Hooks.on("createChatMessage", bringTrackerForward);
}
