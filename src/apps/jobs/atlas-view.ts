import { t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { hexAt } from "../../rules/campaign/map/atlas.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { Id } from "../../rules/core/actor.ts";
import { daysLeft, nextPlace } from "../../rules/jobs/queries.ts";
import { allRumors } from "../../rules/jobs/rumors.ts";
import { faceOf } from "./card-view.ts";
import { jobsListView, takenJobs, type ListOptions } from "./list-view.ts";
import { inWords } from "./words.ts";

export function jobsTabView(campaign: Campaign, options: ListOptions & { toggleRoute(job: Id): unknown }) {
  return jobsListView(campaign, {
    ...options,
    route: ({ id, state }, to) =>
      state === "taken"
        ? {
            label: t(options.routeShown === id ? "Jobs.hideRoute" : "Jobs.showRoute"),
            key: `route,${id}`,
            soft: options.routeShown === id,
            press: () => options.toggleRoute(id),
          }
        : { label: t("Jobs.showOnMap"), key: `show,${id}`, press: () => options.show?.(to) },
  });
}

/** The party's jobs, nearest deadline first. `at` is where each leads next, or null if that is not on the map. */
export function partyJobs(campaign: Campaign) {
  const party = partyIn(campaign);
  return takenJobs(campaign)
    .filter(({ parties }) => parties.includes(party?.id ?? ""))
    .map((job) => ({
      id: job.id,
      title: inWords(job.title),
      at: nextPlace(campaign, job, party)?.at ?? null,
      img: faceOf(campaign, job),
      daysLeft: daysLeft(campaign, job),
      deadline: job.met ? null : job.deadline,
    }));
}

export function jobPins(campaign: Campaign) {
  return partyJobs(campaign).flatMap(({ at, ...pin }) => (at ? { ...pin, at } : []));
}

/** One that has proved true keeps its pin until the real place has been entered. */
export function rumorPins(campaign: Campaign): { label: string; at: Coord }[] {
  return allRumors(campaign).flatMap(({ text, pin, state }) => {
    const isOpen = pin && (state === "heard" || (state === "true" && !hexAt(campaign.atlas, pin)?.entered));
    return isOpen ? { label: inWords(text), at: pin } : [];
  });
}
