import { compact, minBy, range } from "es-toolkit";
import { listed, t } from "../../../platform/words.ts";
import { partyIn, type Campaign } from "../../../rules/campaign/campaign.ts";
import { isPursuit } from "../../../rules/campaign/encounter.ts";
import { journeyIn } from "../../../rules/campaign/journey.ts";
import { DAYS_OF_GRACE, DAYS_OF_WARNING, daysUntilAgents } from "../../../rules/campaign/party.ts";
import { openPursuers } from "../../../rules/campaign/privacy.ts";
import { movesLeft, partySpeed } from "../../../rules/character/pace.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { othersWithMoves, whyDayCannotEnd } from "../../../rules/day/day.ts";
import { SPEED } from "../../../rules/items/mounts.ts";
import { DAYS_DUE_SOON } from "../../../rules/jobs/queries.ts";
import { TRACKS_ON } from "../../../rules/world/pursuit/chase.ts";
import { partyOwes } from "../../../rules/world/pursuit/collectors.ts";
import { areAgentsOut, isPointless } from "../../../rules/world/pursuit/pursuers.ts";
import { pursuerDistance } from "../../../rules/world/pursuit/tracking.ts";
import type { Button } from "../../base/buttons.ts";
import { partyJobs } from "../../jobs/atlas-view.ts";
import { dayButton } from "../../party/parties-view.ts";

interface Clock {
  name: "agents" | "deadline" | "moves" | "pursuers";
  figure: number | string;
  unit: string;
  detail: string;
  tone?: "good" | "harm" | undefined;
  /** One for each day of grace: true once it is spent. */
  ticks?: boolean[];
  /** A patron's face, and their job. */
  img?: string;
  link?: Button;
}

const NONE = "–";

function agentsClock(campaign: Campaign): Clock {
  const party = partyIn(campaign);
  if (areAgentsOut(campaign))
    return {
      name: "agents",
      figure: 0,
      unit: t("Atlas.Clock.days", { count: 0 }),
      detail: t(
        openPursuers(campaign).some(({ forCounterfeit }) => forCounterfeit)
          ? "Atlas.Clock.agentsWantForger"
          : "Atlas.Clock.agentsOut",
      ),
      tone: "harm",
    };
  if (!party || !partyOwes(campaign))
    return { name: "agents", figure: NONE, unit: "", detail: t("Atlas.Clock.noDebt") };
  const count = daysUntilAgents(campaign);
  return {
    name: "agents",
    figure: count,
    unit: t("Atlas.Clock.days", { count }),
    detail: t("Atlas.Clock.agentsOn", { day: party.agentsOn }),
    tone: count <= DAYS_OF_WARNING ? "harm" : undefined,
    ticks: range(DAYS_OF_GRACE).map((day) => day < DAYS_OF_GRACE - count),
  };
}

function movesClock(campaign: Campaign): Clock {
  const [left, speed] = [movesLeft(campaign), partySpeed(campaign)];
  const gait = speed >= SPEED.flying ? "flying" : speed > SPEED.foot ? "mounted" : "foot";
  const unit = t(`Atlas.Clock.${gait}`, { moves: speed + (journeyIn(campaign).ridden ?? 0) });
  return {
    name: "moves",
    figure: left,
    unit,
    detail: t("Atlas.Clock.pushOn"),
    tone: left > 0 ? "good" : undefined,
  };
}

function pursuersClock(campaign: Campaign): Clock {
  const journey = journeyIn(campaign);
  const distances = journey.pursuers.map((pursuer) => pursuerDistance(campaign, pursuer));
  if (distances.length === 0)
    return { name: "pursuers", figure: NONE, unit: "", detail: t("Atlas.Clock.unpursued") };
  const count = minBy(
    distances.filter((distance) => distance !== null),
    (distance) => distance,
  );
  const bands = listed(journey.pursuers.map(({ kind, count }) => t(`Atlas.Band.${kind}`, { count })));
  const caught = journey.encounters.some(({ kind }) => isPursuit(kind));
  const unknown = journey.at ? "barred" : "unmapped";
  const unit = caught ? "caught" : count === undefined ? unknown : count > 0 ? "behind" : "searching";
  const leaving = !caught && journey.pursuers.every((pursuer) => isPointless(campaign, pursuer));
  return {
    name: "pursuers",
    figure: caught ? 0 : (count ?? "?"),
    unit: t(`Atlas.Clock.${unit}`, { count: count ?? 0 }),
    detail: t(leaving ? "Atlas.Clock.leaving" : "Atlas.Clock.pace", {
      bands,
      count: SPEED.mounted,
      die: TRACKS_ON,
    }),
    tone: "harm",
  };
}

function deadlineClock(campaign: Campaign, toggleRoute: (job: Id) => unknown): Clock | undefined {
  const job = partyJobs(campaign).find(({ daysLeft }) => daysLeft !== null);
  if (!job) return undefined;
  const count = job.daysLeft ?? 0;
  return {
    name: "deadline",
    figure: count,
    unit: t("Atlas.Clock.days", { count }),
    detail: t("Atlas.Clock.due", { day: job.deadline }),
    tone: count <= DAYS_DUE_SOON ? "harm" : undefined,
    img: job.img,
    link: { label: job.title, key: "deadline", press: () => toggleRoute(job.id) },
  };
}

export function clocksView(campaign: Campaign, toggleRoute: (job: Id) => unknown) {
  const deadline = deadlineClock(campaign, toggleRoute);
  // A deadline takes the place of a clock that has nothing to say.
  const pursuers = (!deadline || journeyIn(campaign).pursuers.length > 0) && pursuersClock(campaign);
  const solid =
    movesLeft(campaign) === 0 && !whyDayCannotEnd(campaign) && othersWithMoves(campaign).length === 0;
  return {
    day: campaign.day,
    endDay: dayButton(t("Atlas.endDay"), "endDay", { icon: "campfire", solid }),
    clocks: compact([agentsClock(campaign), deadline, movesClock(campaign), pursuers]),
  };
}
