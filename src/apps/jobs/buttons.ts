// What a party can do about a job. Each is about the party that the campaign is about.
import { maxBy } from "es-toolkit";
import { mayLead, owns } from "../../commands/permissions.ts";
import { t, tell } from "../../platform/words.ts";
import { whyFightBlocks } from "../../rules/campaign/busy.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Job } from "../../rules/campaign/job.ts";
import { membersOf, type Party } from "../../rules/campaign/party.ts";
import { oddsOf } from "../../rules/character/skill-test.ts";
import type { Refusal } from "../../rules/core/events.ts";
import { whyCannotHandIn, whyNobodyPays } from "../../rules/jobs/finishing.ts";
import { termsOf } from "../../rules/jobs/queries.ts";
import { whyCannotTake, whyPatronIsAway } from "../../rules/jobs/taking.ts";
import { patronOf } from "../../rules/jobs/whereabouts.ts";
import { confirm } from "../base/ask.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { inWords } from "./words.ts";

function lookOf(bar: Refusal | undefined): Partial<Button> {
  return bar ? { unavailable: true, hint: tell(`Refusal.${bar.reason}`, bar) } : { solid: true };
}

/** The party, if it holds the job and this user is in it. */
export function holderOf(campaign: Campaign, job: Job): Party | undefined {
  const party = partyIn(campaign);
  return party && job.state === "taken" && job.parties.includes(party.id) && mayLead(campaign)
    ? party
    : undefined;
}

export function takeButton(campaign: Campaign, job: Job): Button | undefined {
  const party = partyIn(campaign);
  if (!party || job.state !== "offered" || !mayLead(campaign)) return undefined;
  const args = { job: job.id, party: party.id, terms: termsOf(job) };
  return commandButton(
    t("Jobs.take"),
    "takeJob",
    args,
    lookOf(whyCannotTake(campaign, job) ?? whyFightBlocks(campaign)),
  );
}

export function handInButton(campaign: Campaign, job: Job): Button | undefined {
  const party = holderOf(campaign, job);
  if (!party) return undefined;
  const bar = whyCannotHandIn(campaign, party, job);
  const label = t(!bar && whyNobodyPays(campaign, job) ? "Jobs.handOver" : "Jobs.handIn");
  return commandButton(label, "handInJob", { job: job.id, party: party.id }, lookOf(bar));
}

/** For this user's best writer, while the patron is there to sign. */
export function bondButton(campaign: Campaign, job: Job): Button | undefined {
  const isOfUse =
    job.bond === "untried" && !job.met && !job.paidThere && patronOf(campaign, job).home !== null;
  if (!holderOf(campaign, job) || !isOfUse || whyPatronIsAway(campaign, job) || whyFightBlocks(campaign))
    return undefined;
  const writers = membersOf(campaign)
    .filter(({ id }) => owns(game.user, id))
    .map((member) => ({ ...member, pips: oddsOf(campaign, member, "write").pips }));
  const best = maxBy(writers, ({ pips }) => pips);
  if (!best?.pips) return undefined;
  const look = { figure: t("Jobs.pips", { pips: best.pips }), hint: t("Jobs.bondHint", { name: best.name }) };
  return commandButton(t("Jobs.writeBond"), "writeBond", { job: job.id, who: best.id }, look);
}

export function abandonButton(campaign: Campaign, job: Job): Button | undefined {
  const party = holderOf(campaign, job);
  if (!party) return undefined;
  const question = {
    title: t("Jobs.abandon"),
    text: t("Jobs.abandonQuestion", { title: inWords(job.title) }),
    yes: t("Jobs.abandon"),
  };
  const press = async () =>
    (await confirm(question)) && perform("abandonJob", { job: job.id, party: party.id });
  return { label: t("Jobs.abandon"), key: `abandon,${job.id}`, press };
}
