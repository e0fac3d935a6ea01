import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { Skill } from "../campaign/skills.ts";
import type { Id } from "../core/actor.ts";

export const MOST_HELP = 3;

/** Help never lifts a chance above 5in6, which for a strike is 2+. */
const BEST_WITH_HELP = 5;

export type Task = Skill | "strike";

/** Assistance that waits for its roll. It lapses with the day. */
export interface Help {
  by: Id;
  task: Task;
  bonus: number;
  day: number;
}

export function helpFor(campaign: Campaign, character: Character, task: Task): Help[] {
  if (!campaign.settings.assistance) return [];
  return character.help.filter((help) => help.task === task && help.day === campaign.day);
}

/** What the help that is `offered` adds to a chance of `pips` in 6. */
export function helpBonus(offered: number, pips: number): number {
  return Math.max(0, Math.min(offered, MOST_HELP, BEST_WITH_HELP - pips));
}

export function spendHelp({ characters }: Campaign, who: Id, task: Task): void {
  const character = characters[who];
  if (character?.help.some((help) => help.task === task)) {
    character.help = character.help.filter((help) => help.task !== task);
  }
}
