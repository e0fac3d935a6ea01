import { today, type Campaign } from "../campaign.ts";
import { forbid, type Play } from "../play.ts";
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

/** For a try that is forbidden, and not merely fruitless, once the day's is spent. */
export function useDaily(play: Play, character: Character, daily: Daily): void {
  const spent = dailyBar(play.campaign, character, daily);
  if (spent) forbid(play, spent);
  spendDaily(play.campaign, character, daily);
}
