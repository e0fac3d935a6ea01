import { isEqual } from "es-toolkit";
import { isByCommand } from "../../commands/engine/write.ts";
import { knownCampaign } from "../../commands/known.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { choose } from "../base/ask.ts";
import { perform } from "../perform.ts";

const GUARDED = ["agentsOn", "atCollector", "leader", "members", "order", "parked"].map(
  (key) => `system.${key}`,
);

function askIfPlayed(count: number): Promise<boolean | undefined> {
  return choose(t("Command.setDay"), t("Party.playDays", { count }), [
    { value: true, label: t("Party.play") },
    { value: false, label: t("Party.dateOnly") },
  ]);
}

/** The GM has typed a day. Gives whether it is now that day. */
export async function changeDay(day: number): Promise<boolean> {
  const from = knownCampaign().day;
  const played = day > from ? await askIfPlayed(day - from) : false;
  return played !== undefined && (await perform("setDay", { day, played })).ok;
}

/** Players own the party, so Foundry itself would let them write its clock, or put themselves in a distant party. */
export function registerClockGuard(): void {
  const { getProperty } = foundry.utils;
  Hooks.on("preUpdateActor", (actor, changed, options) => {
    if (game.user.isGM || !actor.is("party") || isByCommand(options)) return true;
    const kept = GUARDED.every((path) => {
      const value: unknown = getProperty(changed, path);
      return value === undefined || isEqual(value, getProperty(actor._source, path));
    });
    if (!kept) notify(t("Party.gmsClock"));
    return kept;
  });
}
