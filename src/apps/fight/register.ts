import { isCard } from "../../commands/card-record.ts";
import { registerFightSettings } from "../../commands/fight/settings.ts";
import { viewedCombat } from "../../commands/viewed-fight.ts";
import { keepBattlefieldPicture } from "../../documents/battlefield.ts";
import { SwordCombat } from "../../documents/combat.ts";
import { SwordCombatant } from "../../documents/combatant.ts";
import { registerStatuses } from "../../documents/statuses.ts";
import { followActiveScene } from "../../platform/canvas.ts";
import { closeOrphanedSheets } from "../base/register-sheet.ts";
import { registerDeletions } from "./deletions.ts";
import { askToEnd } from "./fight-buttons.ts";
import { followFights } from "./following.ts";
import { followHandEdits } from "./hand-edits.ts";
import { registerJoining } from "./joining.ts";
import { uncoverOwnPictures } from "./own-picture.ts";
import { lendSidebarToFights } from "./sidebar.ts";
import { performIn, showFight } from "./switching.ts";
import { registerTokens } from "./tokens.ts";
import { FightTracker } from "./tracker.ts";
import { registerTurnNews } from "./turn-news.ts";

/** A card is played out after it is written, and only in this tab, so nothing ever waits for it. */
function playOut(message: ChatMessage.Implementation): void {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  if (isCard(message) && message.system.fight === viewedCombat()?.id)
    void import("./motion/play-card.ts").then(({ playCard }) => playCard(message));
}

export function registerFight(): void {
  CONFIG.Combat.documentClass = SwordCombat;
  CONFIG.Combatant.documentClass = SwordCombatant;
  Object.assign(CONFIG.ui, { combat: FightTracker });
  SwordCombat.conductor = {
    run: (fight, command) => performIn(fight, command, {}),
    end(fight) {
      showFight(fight);
      return askToEnd();
    },
  };
  registerStatuses();
  registerFightSettings();
  registerJoining();
  registerTokens();
  registerDeletions();
  followHandEdits();
  lendSidebarToFights();
  followActiveScene();
  closeOrphanedSheets();
  Hooks.on("preCreateScene", keepBattlefieldPicture);
  uncoverOwnPictures();
  followFights();
  registerTurnNews();
  Hooks.on("createChatMessage", playOut);
}
