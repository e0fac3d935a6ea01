import { countBy } from "es-toolkit";
import { itemName, listed, numeral, t, tell } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Job, JobPlace, Reward, Words } from "../../rules/campaign/job.ts";
import { nameOfPlace, patronOf } from "../../rules/jobs/whereabouts.ts";
import { coinsText } from "../ledger/words.ts";

/** A job's or rumor's words, in this reader's language. */
export function inWords(words: Words): string {
  return typeof words === "string" ? words : tell(words.key, words.values ?? {});
}

export function placeWords(campaign: Campaign, place: JobPlace): string {
  return (
    nameOfPlace(campaign, place) ||
    (place.at ? t("Jobs.hex", { q: numeral(place.at.q), r: numeral(place.at.r) }) : t("Jobs.lostPlace"))
  );
}

/** What the job asks, in one sentence. */
export function goalWords(campaign: Campaign, job: Job): string {
  const { goal } = job;
  const place = job.place ? placeWords(campaign, job.place) : patronOf(campaign, job).name;
  switch (goal.kind) {
    case "deliver":
      return t("Jobs.goal.deliver", { place, count: goal.count, good: t(`Term.good.${goal.good}`) });
    case "bring":
      return t("Jobs.goal.bring", { place, item: itemName(goal.item) });
    case "escort":
      return t("Jobs.goal.escort", { place, name: goal.name });
    case "capture":
      return t(goal.name ? "Jobs.goal.capture" : "Jobs.goal.captureAny", { place, name: goal.name });
    case "steps":
      return t(job.place ? "Jobs.goal.stepsAt" : "Jobs.goal.steps", { place, count: goal.steps.length });
    default:
      return t(`Jobs.goal.${goal.kind}`, { place });
  }
}

/** Each part of a reward, with its picture. */
export function rewardParts({ coins, gems, items }: Reward): { icon: string; text: string }[] {
  const named = Object.entries(countBy(items, ({ name, slug }) => name || itemName(slug)));
  return [
    coins > 0 && { icon: "two-coins", text: coinsText(coins) },
    gems > 0 && { icon: "cut-diamond", text: t("Gems.count", { count: gems }) },
    ...named.map(([name, count]) => ({ icon: "knapsack", text: t("Jobs.items", { name, count }) })),
  ].filter((part) => !!part);
}

export function rewardWords(reward: Reward): string {
  return listed(rewardParts(reward).map(({ text }) => text)) || t("Jobs.noReward");
}
