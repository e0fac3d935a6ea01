import { compact, range } from "es-toolkit";
import { systemPath } from "../../platform/system.ts";
import { dotted, listed, t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { isOpen, type Job } from "../../rules/campaign/job.ts";
import { distanceBetween, type Coord } from "../../rules/campaign/map/geometry.ts";
import type { Party } from "../../rules/campaign/party.ts";
import * as jobs from "../../rules/jobs/queries.ts";
import { isGone, isWithin, patronOf } from "../../rules/jobs/whereabouts.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openSheet } from "../base/open.ts";
import { abandonButton, bondButton, handInButton, holderOf, takeButton } from "./buttons.ts";
import { editJobButton, jobMenu, offerButton } from "./gm-buttons.ts";
import { goalWords, inWords, placeWords, rewardParts, rewardWords } from "./words.ts";

export interface CardOptions {
  isGM: boolean;
  /** The button that shows the way to where a job leads next. */
  route?(job: Job, to: Coord): Button;
  /** The job whose route is on the map. */
  routeShown?: string | undefined;
}

const MOST_SEGMENTS = 12;

export function faceOf(campaign: Campaign, job: Job): string {
  return patronOf(campaign, job).img || systemPath("assets/types/person.svg");
}

function bar(done: number, total: number, text: string) {
  const length = Math.min(total, MOST_SEGMENTS);
  return { text, segments: range(length).map((place) => place < Math.floor((done * length) / total)) };
}

function progressOf(campaign: Campaign, { goal, met }: Job, party: Party | undefined) {
  const carried = party ? jobs.carriedFor(campaign, party, goal).length : 0;
  if (met) return bar(1, 1, t("Jobs.progress.met"));
  if (goal.kind === "deliver") {
    const text = t("Jobs.progress.goods", {
      done: carried,
      total: goal.count,
      good: t(`Term.good.${goal.good}`),
    });
    return bar(carried, goal.count, text);
  }
  if (goal.kind === "steps") {
    const [done, count] = [goal.steps.filter((step) => step.done).length, goal.steps.length];
    return bar(done, count, t("Jobs.progress.steps", { done, count }));
  }
  return bar(
    carried,
    1 + jobs.countWanted(goal),
    t(carried > 0 ? "Jobs.progress.carried" : "Jobs.progress.open"),
  );
}

function stepsOf(campaign: Campaign, job: Job) {
  const party = holderOf(campaign, job)?.id;
  return (job.goal.kind === "steps" ? job.goal.steps : []).map(({ text, done }, step) => ({
    text: inWords(text),
    done,
    tick: party && commandButton(inWords(text), "tickStep", { job: job.id, party, step, done: !done }),
  }));
}

/** An offer tells how long there would be. */
function timeOf(campaign: Campaign, job: Job) {
  const isTaken = job.state === "taken";
  const deadline = isTaken ? job.deadline : jobs.deadlineIfTaken(campaign, job);
  const count = jobs.daysLeft(campaign, { ...job, deadline });
  if (count === null) return undefined;
  const key = count < 0 ? "passed" : count === 0 ? "today" : isTaken ? "left" : "allowed";
  return { text: t(`Jobs.time.${key}`, { count }), urgent: count <= jobs.DAYS_DUE_SOON };
}

/** What the job has lost, in words. */
function problemOf(campaign: Campaign, job: Job): string | undefined {
  const { name, gone } = patronOf(campaign, job);
  if (gone) return t("Jobs.gone.patron", { name });
  if (job.met) return undefined;
  if (job.place && isGone(campaign, job.place)) return t("Jobs.gone.place");
  if (job.goal.kind !== "escort" || !job.goal.person) return undefined;
  return jobs.escortedIn(campaign, job)?.dead === false ? undefined : t("Jobs.gone.escort", job.goal);
}

function wayWords(campaign: Campaign, job: Job, party: Party | undefined): string {
  const next = jobs.nextPlace(campaign, job, party ?? null);
  if (!next?.at || !party?.at || isWithin(party, next)) return "";
  const count = distanceBetween(party.at, next.at);
  const isHome = next !== job.place && job.place !== null;
  return t(isHome ? "Jobs.way.back" : "Jobs.way.there", { count, place: placeWords(campaign, next) });
}

function tagsOf(campaign: Campaign, job: Job, raise: number): string[] {
  const holders = jobs.holdersOf(campaign, job);
  const isOnlyOurs = holders.every(({ id }) => id === campaign.focus.party);
  return compact([
    !isOnlyOurs && listed(holders.map(({ name }) => name)),
    job.danger && !job.met && t(`Danger.level.${job.danger}`),
    raise > 0 && job.reward.coins > 0 && t("Jobs.tag.haggled", { raise }),
    job.paidThere && t("Jobs.tag.paidThere"),
    job.bond === "written" && t("Jobs.tag.bond"),
  ]);
}

/** For `{{> cs-jobs-card}}`: a job that is on offer or taken. */
export function jobCard(campaign: Campaign, job: Job, options: CardOptions) {
  const { isGM } = options;
  const own = partyIn(campaign) ?? undefined;
  const isTaken = job.state === "taken";
  const party = isTaken && !job.parties.includes(own?.id ?? "") ? jobs.holdersOf(campaign, job)[0] : own;
  const patron = patronOf(campaign, job);
  const raise = isTaken || !party ? job.raise : jobs.raiseFor(campaign, party);
  const to = jobs.nextPlace(campaign, job, party ?? null)?.at;
  const problem = problemOf(campaign, job);
  const handIn = handInButton(campaign, job);
  const abandon = abandonButton(campaign, job);
  return {
    id: job.id,
    title: inWords(job.title),
    img: faceOf(campaign, job),
    patron: dotted(patron.name, patron.home && placeWords(campaign, patron.home)),
    openPatron: patron.person in campaign.people && {
      label: patron.name,
      key: `patron,${job.id}`,
      press: () => openSheet(patron.person),
    },
    text: inWords(job.text),
    goal: compact([
      !job.met && (job.goal.kind !== "steps" || job.place) && goalWords(campaign, job),
      wayWords(campaign, job, party),
    ]).join(" "),
    steps: stepsOf(campaign, job),
    progress: isTaken && progressOf(campaign, job, party),
    time: timeOf(campaign, job),
    reward: rewardParts({ ...job.reward, coins: jobs.coinsOf({ ...job, raise }) }),
    tags: tagsOf(campaign, job, raise),
    problem,
    shown: options.routeShown === job.id,
    route: to && options.route?.(job, to),
    buttons: compact([
      takeButton(campaign, job),
      // Something that is still to be done elsewhere needs no button that says so.
      handIn && (!handIn.unavailable || job.met || jobs.countWanted(job.goal) > 0) && handIn,
      bondButton(campaign, job),
      isGM && problem && editJobButton(job, t("Jobs.repoint")),
    ]),
    more: isGM ? jobMenu(job, abandon) : abandon,
  };
}

/** For `{{> cs-jobs-row}}`: any job, in two lines. */
export function jobRow(campaign: Campaign, job: Job, { isGM }: CardOptions) {
  const isUnheard = job.state === "offered" && !job.heard;
  const state = t(`Jobs.state.${isUnheard ? "unheard" : job.state}`, { day: job.since });
  const problem = isOpen(job) ? problemOf(campaign, job) : undefined;
  const handIn = handInButton(campaign, job);
  const reward = rewardWords({ ...job.reward, coins: jobs.coinsOf(job) });
  return {
    img: faceOf(campaign, job),
    title: inWords(job.title),
    detail: dotted(state, patronOf(campaign, job).name, reward),
    problem,
    secret: job.state === "hidden" || isUnheard,
    verb: (isGM && offerButton(job)) || (handIn && !handIn.unavailable && handIn),
    more: isGM && jobMenu(job),
  };
}
