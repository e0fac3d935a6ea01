import type { Campaign } from "../campaign/campaign.ts";
import { CHAPTER_DAYS, chapterOf } from "../campaign/chronicle.ts";
import { debtRowsOf, type DebtRow } from "./debts.ts";
import { firstDayOf, ownWordsOf } from "./editing.ts";
import type { Passage } from "./passages.ts";

/** Thirty days of the story. */
export interface Chapter {
  number: number;
  from: number;
  /** Its last day, or today if it is still being written. */
  to: number;
  /** It is the last, and not yet over. */
  open: boolean;
  passages: Passage[];
  debts: DebtRow[];
  /** Someone's own words, or "". */
  title: string;
  recap: string;
}

/** The GM may have turned the calendar back, past some of what is written. */
export function lastDayOf(campaign: Campaign, story: readonly Passage[]): number {
  return Math.max(campaign.day, story.at(-1)?.day ?? 1);
}

export function daysOf(number: number, lastDay: number): Pick<Chapter, "from" | "to" | "open"> {
  return {
    from: firstDayOf(number),
    to: Math.min(number * CHAPTER_DAYS, lastDay),
    open: number === chapterOf(lastDay),
  };
}

export function chapterIn(campaign: Campaign, story: readonly Passage[], number: number): Chapter {
  const days = daysOf(number, lastDayOf(campaign, story));
  const { title = "", recap = "" } = ownWordsOf(campaign, number)?.values ?? {};
  return {
    ...days,
    number,
    passages: story.filter(({ day }) => chapterOf(day) === number),
    debts: debtRowsOf(campaign, days, story),
    title: String(title),
    recap: String(recap),
  };
}
