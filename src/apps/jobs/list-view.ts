import { compact, partition, sortBy } from "es-toolkit";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { isOpen, type Job } from "../../rules/campaign/job.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import { isUnsettled } from "../../rules/campaign/rumor.ts";
import { findSettlement, isPartyIn } from "../../rules/campaign/settlement.ts";
import type { Id } from "../../rules/core/actor.ts";
import { allJobs, daysLeft } from "../../rules/jobs/queries.ts";
import { allRumors } from "../../rules/jobs/rumors.ts";
import { whyCannotTake } from "../../rules/jobs/taking.ts";
import { isAt, patronOf } from "../../rules/jobs/whereabouts.ts";
import { openAtlas } from "../atlas/open.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { editHistoryView } from "../painting/history-view.ts";
import { handInButton } from "./buttons.ts";
import { jobCard, jobRow, type CardOptions } from "./card-view.ts";
import { addJobButton, addRumorButton } from "./gm-buttons.ts";
import { rumorRow } from "./rumor-view.ts";

export interface ListOptions extends CardOptions {
  show?(at: Coord): unknown;
  /** The hex that a new job or rumor starts with. */
  selected?: Coord | null | undefined;
}

const isKnownOffer = ({ state, heard }: Job): boolean => state === "offered" && heard;

/** Outside the atlas, a route is a way into it. */
const toAtlas = ({ id }: Job, at: Coord): Button => ({
  label: t("Jobs.showOnMap"),
  key: `show,${id}`,
  press: () => openAtlas({ at }),
});

/** The party's own come first, each lot by its nearest deadline. */
export function takenJobs(campaign: Campaign): Job[] {
  return sortBy(
    allJobs(campaign).filter(({ state }) => state === "taken"),
    [
      ({ parties }) => Number(!parties.includes(campaign.focus.party)),
      (job) => daysLeft(campaign, job) ?? Infinity,
    ],
  );
}

function latest<Past extends { since: number }>(all: readonly Past[]): Past[] {
  return sortBy(all, ["since"]).reverse();
}

/** For `{{> cs-jobs-tab}}`: every job and rumor that this user knows of. */
export function jobsListView(campaign: Campaign, given: ListOptions) {
  const options = { route: toAtlas, show: (at: Coord) => openAtlas({ at }), ...given };
  const { isGM, selected } = options;
  const [open, past] = partition(allJobs(campaign), isOpen);
  const [unsettled, settled] = partition(allRumors(campaign), isUnsettled);
  const [untold, heard] = partition(unsettled, ({ state }) => state === "hidden");
  const [here, elsewhere] = partition(open.filter(isKnownOffer), (job) => !whyCannotTake(campaign, job));
  const secret = open.filter(({ heard: isHeard }) => !isHeard);
  const card = (job: Job) => jobCard(campaign, job, options);
  const row = (job: Job) => jobRow(campaign, job, options);
  const rumor = (each: (typeof heard)[number]) => rumorRow(campaign, each, isGM, options.show);
  // A GM who plays alone must be able to leave what the dice have prepared unread.
  const hidden = (byDice: boolean) => {
    const isOfKind = ({ rolled }: { rolled?: true }) => Boolean(rolled) === byDice;
    const [jobs, rumors] = [secret.filter(isOfKind).map(row), untold.filter(isOfKind).map(rumor)];
    return { count: jobs.length + rumors.length, jobs, rumors };
  };
  return {
    empty: open.length + past.length + unsettled.length + settled.length === 0,
    taken: takenJobs(campaign).map(card),
    offers: here.map(card),
    elsewhere: elsewhere.map(card),
    rumors: heard.map(rumor),
    prepared: hidden(false),
    unheard: hidden(true),
    past: {
      count: past.length + settled.length,
      jobs: latest(past).map(row),
      rumors: latest(settled).map(rumor),
    },
    tools: isGM && {
      buttons: [
        addJobButton({ at: selected }),
        addRumorButton({ at: selected }),
        commandButton(t("Command.rollJob"), "rollJob", {}),
        commandButton(t("Command.rollRumor"), "rollRumor", {}),
      ],
      history: editHistoryView(),
    },
  };
}

/** Those of one patron or one town: a card for each offer, and a row for the rest. */
function sectionOf(campaign: Campaign, jobs: readonly Job[], isGM: boolean, add: Button) {
  if (jobs.length === 0 && !isGM) return undefined;
  const [offers, others] = partition(jobs, isKnownOffer);
  return {
    cards: offers.map((job) => jobCard(campaign, job, { isGM, route: toAtlas })),
    rows: others.map((job) => jobRow(campaign, job, { isGM })),
    add: isGM && add,
  };
}

/** For `{{> cs-jobs-offers}}`: what is on offer in a settlement, and what can be handed in there now. */
export function offersView(campaign: Campaign, settlement: Id, isGM: boolean) {
  const town = { settlement, at: findSettlement(campaign, settlement)?.hex ?? null };
  const isHere = isPartyIn(campaign, { id: settlement });
  const jobs = allJobs(campaign).filter((job) => {
    const places = compact([patronOf(campaign, job).home, job.state === "taken" && job.place]);
    const handIn = isHere && handInButton(campaign, job);
    return isOpen(job) && (places.some((place) => isAt(town, place)) || (handIn && !handIn.unavailable));
  });
  return sectionOf(campaign, jobs, isGM, addJobButton({ settlement }));
}

/** For `{{> cs-jobs-offers}}` too: the open jobs of which a person is the patron. */
export function personJobsView(campaign: Campaign, person: Id, isGM: boolean) {
  const jobs = allJobs(campaign).filter((job) => isOpen(job) && job.patron.person === person);
  return sectionOf(campaign, jobs, isGM, addJobButton({ person }));
}
