import { range } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Sentence } from "../campaign/job.ts";
import { pickOne, type Dice } from "../core/dice.ts";
import { ROLLED_PARCELS } from "../jobs/parcels.ts";
import { allRumors } from "../jobs/rumors.ts";

/** How many ways the language files have to word a job about each subject. */
export const JOB_WORDINGS = {
  parcel: ROLLED_PARCELS.length,
  escort: 22,
  wayfarer: 14,
  supply: 14,
  shortage: 6,
  megalith: 5,
  "battle-site": 4,
  "cursed-soil": 3,
  weather: 3,
  "troll-ground": 3,
  ruins: 5,
  "empty-lair": 3,
  beasts: 5,
  plants: 4,
  resource: 3,
  bandit: 6,
  capture: 6,
  cyclops: 6,
  vampire: 4,
  serpent: 3,
  hunt: 8,
};

export const RUMOR_WORDINGS = {
  settlement: 12,
  market: 6,
  megalith: 5,
  "battle-site": 3,
  "cursed-soil": 2,
  weather: 3,
  "troll-ground": 3,
  ruins: 4,
  "empty-lair": 2,
  beasts: 4,
  plants: 3,
  resource: 5,
  bandit: 4,
  cyclops: 3,
  vampire: 3,
  serpent: 3,
  hunt: 3,
};

export type JobSubject = keyof typeof JOB_WORDINGS;

export type RumorSubject = keyof typeof RUMOR_WORDINGS;

export type Values = NonNullable<Sentence["values"]>;

/** Each world starts somewhere else in a subject's list, and then goes round it. */
function nextOf(campaign: Campaign, dice: Dice, list: string, length: number): number {
  const told = (campaign.work.told ??= {});
  return (told[list] = ((told[list] ?? pickOne(dice, range(length))) % length) + 1);
}

export function wordJob(
  campaign: Campaign,
  dice: Dice,
  subject: JobSubject,
  values: Values,
): { number: number; title: Sentence; text: Sentence } {
  const number = nextOf(campaign, dice, `job-${subject}`, JOB_WORDINGS[subject]);
  return {
    number,
    title: { key: `Work.Job.${subject}.${number}.title`, values: { ...values } },
    text: { key: `Work.Job.${subject}.${number}.text`, values: { ...values } },
  };
}

/** Gives the keys of a subject's sentences that no rumor on the list has. */
export function freeSentences(campaign: Campaign): (subject: RumorSubject) => string[] {
  const used = new Set(allRumors(campaign).map(({ text }) => typeof text !== "string" && text.key));
  return (subject) =>
    range(1, RUMOR_WORDINGS[subject] + 1)
      .map((number) => `Work.Rumor.${subject}.${number}`)
      .filter((key) => !used.has(key));
}

/** It passes over a sentence that another rumor has, while there is any other. */
export function wordRumor(campaign: Campaign, dice: Dice, subject: RumorSubject, values: Values): Sentence {
  const free = freeSentences(campaign)(subject);
  for (;;) {
    const key = `Work.Rumor.${subject}.${nextOf(campaign, dice, `rumor-${subject}`, RUMOR_WORDINGS[subject])}`;
    if (free.length === 0 || free.includes(key)) return { key, values: { ...values } };
  }
}
