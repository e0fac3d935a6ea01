import { knownCampaign } from "../../commands/known.ts";
import { send } from "../../commands/send.ts";
import { notify } from "../../platform/notify.ts";
import { isAftermathBegun } from "../../rules/campaign/fight.ts";
import type { Id } from "../../rules/core/actor.ts";
import { momentIn, showFight } from "../fight/switching.ts";
import { refusalText } from "../perform.ts";

/** Several may click at once. Whoever is second finds it rolled, which is all that they wanted. */
async function roll(id: Id): Promise<boolean> {
  const result = await send("rollAftermath", {}, { moment: momentIn(id) });
  if (result.ok || ["aftermathRolled", "chaseUnderWay"].includes(result.refusal.reason)) return true;
  notify(refusalText(result.refusal));
  return false;
}

/** Rolls the aftermath if nobody has yet, and shows it. */
export async function openAftermath(id: Id): Promise<void> {
  showFight(id);
  const fight = knownCampaign().fights[id];
  if (!(fight && isAftermathBegun(fight)) && !(await roll(id))) return;
  const { aftermathWindow } = await import("./window.ts");
  await aftermathWindow.render({ force: true });
}
