import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { jobsHeldBy } from "../../rules/jobs/queries.ts";
import type { Waiting } from "../last-action/waiting.ts";
import { handInButton } from "./buttons.ts";
import { inWords } from "./words.ts";

/** The jobs that the party can hand in where it stands. */
export function jobsWaiting(campaign: Campaign): Waiting[] {
  return jobsHeldBy(campaign, campaign.focus.party).flatMap((job) => {
    const handIn = handInButton(campaign, job);
    if (!handIn || handIn.unavailable) return [];
    return { id: job.id, text: t("Jobs.waits", { title: inWords(job.title) }), buttons: [handIn] };
  });
}
