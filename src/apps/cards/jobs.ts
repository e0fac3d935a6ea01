import { groupBy, partition } from "es-toolkit";
import { dotted, t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Job } from "../../rules/campaign/job.ts";
import type { EventOf } from "../../rules/core/events.ts";
import type { AboutJob, JobEvent } from "../../rules/jobs/events.ts";
import { coinsOf, raiseFor } from "../../rules/jobs/queries.ts";
import type { Button } from "../base/buttons.ts";
import { handInButton, takeButton } from "../jobs/buttons.ts";
import { goalWords, inWords, rewardWords } from "../jobs/words.ts";
import { coinsText } from "../ledger/words.ts";
import type { Card, Layouts, Part, Presenters, Tone } from "./parts.ts";
import { buttonRow } from "./shapes.ts";
import { campaignOn } from "./world/parties.ts";

type News = JobEvent & AboutJob;

/** Titles and names are people's own words, so they are not looked up as ids or terms. */
function line(event: News, tone: Tone = "plain", key = `Event.${event.type}`, icon = "tied-scroll"): Part {
  return { kind: "line", icon, tone, text: t(key, { ...event, title: inWords(event.title) }) };
}

/** One card may tell of several jobs, and a window shows their buttons side by side. */
function named(button: Button | undefined, key: string, { title }: News): Part[] {
  return buttonRow(
    button && !button.unavailable ? [{ ...button, label: t(key, { title: inWords(title) }) }] : [],
  );
}

/** What a job asks and would pay this party, and how dangerous it is. */
export function termsLine(campaign: Campaign, job: Job): Part {
  const danger = job.danger && t(`Danger.level.${job.danger}`);
  const party = partyIn(campaign);
  const raise = party && job.state !== "taken" ? raiseFor(campaign, party) : job.raise;
  return {
    kind: "line",
    text: goalWords(campaign, job),
    detail: dotted(rewardWords({ ...job.reward, coins: coinsOf({ ...job, raise }) }), danger),
  };
}

function offer(event: EventOf<"jobOffered">, card: Card): Part[] {
  const campaign = campaignOn(card);
  const job = campaign.jobs[event.job];
  if (job?.state !== "offered") return [line(event, "good")];
  return [
    line(event, "good"),
    termsLine(campaign, job),
    ...named(takeButton(campaign, job), "Jobs.card.take", event),
  ];
}

function goalMet(event: EventOf<"jobGoalMet">, card: Card): Part[] {
  const campaign = campaignOn(card);
  const job = campaign.jobs[event.job];
  const handIn = job && handInButton(campaign, job);
  return [line(event, "good"), ...named(handIn, "Jobs.card.handIn", event)];
}

function taken(event: EventOf<"jobTaken">): Part[] {
  const { coins, raise, deadline } = event;
  const haggled = t("Jobs.card.haggled", { raise, coins: coinsText(coins) });
  const parts: (Part | false)[] = [
    line(event, "good"),
    raise > 0 && coins > 0 && { kind: "line", icon: "shaking-hands", text: haggled },
    deadline !== null && {
      kind: "line",
      icon: "hourglass",
      text: t("Jobs.card.deadline", { day: deadline }),
    },
  ];
  return parts.filter((part) => !!part);
}

function settled({ text, isTrue, bearing }: EventOf<"rumorSettled">, card: Card): Part[] {
  const verdict = t(`Event.rumorSettled.${isTrue ? "true" : "false"}`);
  const parts: Part[] = [
    { kind: "verdict", tone: isTrue ? "good" : "harm", text: verdict, detail: inWords(text) },
  ];
  return bearing
    ? [...parts, { kind: "line", icon: "compass", text: card.say("Jobs.card.bearing", bearing) }]
    : parts;
}

/** Five Slots of one Good are one line. */
function handedIn(card: Card): Part[] {
  const [lost, rest] = partition(card.events, (event) => event.type === "lost");
  const loads = groupBy(lost, ({ who, item }) => `${who} ${card.nameAndImage(item).name}`);
  const lines = Object.values(loads).map((load): Part => ({
    kind: "line",
    text: card.say("Jobs.card.handedOver", { ...load[0], count: load.length }),
  }));
  return [...lines, ...rest.flatMap(card.present)];
}

export const JOB_LAYOUTS: Layouts = { handInJob: handedIn };

export const JOB_PRESENTERS: Presenters = {
  jobOffered: offer,
  jobTaken: taken,
  jobStepTicked: (event) => [
    {
      kind: "line",
      icon: "tied-scroll",
      text: t(`Event.jobStepTicked.${event.done ? "done" : "undone"}`, { step: inWords(event.step) }),
      detail: inWords(event.title),
    },
  ],
  jobGoalMet: goalMet,
  jobBonded: (event) => [
    line(
      event,
      event.written ? "good" : "harm",
      `Event.jobBonded.${event.written ? "written" : "failed"}`,
      "quill-ink",
    ),
  ],
  jobDone: (event) => [line(event, "good", `Event.jobDone.${event.byCollector ? "collector" : "patron"}`)],
  jobDueSoon: (event) => [
    line(event, "harm", event.count > 0 ? "Event.jobDueSoon" : "Jobs.card.lastDay", "hourglass"),
  ],
  jobFailed: (event) => [line(event, "harm", event.late ? "Jobs.card.late" : "Event.jobFailed")],
  jobAbandoned: (event) => [line(event, "harm")],
  jobLeft: (event) => [line(event)],
  jobLapsed: (event) => [line(event)],
  rumorHeard: ({ text, source }) => [
    {
      kind: "line",
      icon: "conversation",
      text: t("Event.rumorHeard", { text: inWords(text) }),
      ...(source && { detail: source }),
    },
  ],
  rumorSettled: settled,
};
