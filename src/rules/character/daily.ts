import { today, type Campaign } from "../campaign.ts";
import type { Character, Daily } from "./character.ts";
import type { CharacterRefusal } from "./events.ts";

export function dailyBar(
  campaign: Campaign,
  character: Character,
  daily: Daily,
): CharacterRefusal | undefined {
  const used = character.usedOn[daily] === today(campaign);
  return used ? { reason: "usedToday", who: character.id, daily } : undefined;
}

export function spendDaily(campaign: Campaign, character: Character, daily: Daily): void {
  character.usedOn[daily] = today(campaign);
}
