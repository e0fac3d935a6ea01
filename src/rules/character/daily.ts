import type { Campaign } from "../campaign/campaign.ts";
import type { Character, Daily } from "../campaign/character.ts";
import { forbidIf, type Play } from "../core/play.ts";
import type { CharacterRefusal } from "./events.ts";

export function whyUsedToday(
  campaign: Campaign,
  character: Character,
  daily: Daily,
): CharacterRefusal | undefined {
  const used = character.usedOn[daily] === campaign.day;
  return used ? { reason: "usedToday", who: character.id, daily } : undefined;
}

export function spendDaily(campaign: Campaign, character: Character, daily: Daily): void {
  character.usedOn[daily] = campaign.day;
}

/** For a try that is forbidden, and not merely fruitless, once the day's is spent. */
export function useDaily(play: Play, character: Character, daily: Daily): void {
  forbidIf(play, whyUsedToday(play.campaign, character, daily));
  spendDaily(play.campaign, character, daily);
}
