import type { Campaign } from "../campaign/campaign.ts";
import { requireHere } from "../campaign/map/atlas.ts";
import { coordOf, distanceBetween, isSameHex, type Coord } from "../campaign/map/geometry.ts";
import { knownRoute } from "../campaign/map/route.ts";
import { partyOf } from "../campaign/party.ts";
import { movesLeft } from "../character/pace.ts";
import type { GameEvent, Refusal } from "../core/events.ts";
import { forbid, forbidIf, refuse, type Play } from "../core/play.ts";
import { step, whyCannotTravel } from "../world/travel/step.ts";
import { endDay, othersWithMoves, whyDayCannotEnd } from "./day.ts";

/** What the party would not march past without a thought. */
const HALTS: ReadonlySet<GameEvent["type"]> = new Set([
  "encounterOpen",
  "narrationBegan",
  "settlementEntered",
  "wentAstray",
  "pursuersSent",
  "pursuersShown",
  "slotsOverflow",
  "stolen",
]);

/** A journey ends the day for everyone, so it waits for the other parties. */
function whyNoCamp(campaign: Campaign): Refusal | undefined {
  const [other] = othersWithMoves(campaign);
  return whyDayCannotEnd(campaign) ?? (other && { reason: "othersMayMove", party: other.id });
}

function followRoute(play: Play, route: readonly Coord[], to: Coord): void {
  const { campaign } = play;
  const happened = { something: false };
  const watched: Play = {
    ...play,
    emit(event) {
      happened.something ||= HALTS.has(event.type) || (event.type === "featureFound" && event.first);
      play.emit(event);
    },
  };
  for (const next of route) {
    if (movesLeft(campaign) === 0) {
      const bar = whyNoCamp(campaign);
      if (bar && next !== route[0]) break;
      if (bar) forbid(play, bar);
      endDay(watched);
    }
    if (!happened.something) step(watched, next);
    if (happened.something) break;
  }
  const { narration } = partyOf(play);
  if (narration) narration.goal = coordOf(to);
  else haltShortOf(play, to);
}

/** Says how far the party still has to go, unless it is there. */
export function haltShortOf(play: Play, to: Coord): void {
  const { campaign } = play;
  const here = requireHere(campaign);
  if (isSameHex(here, to)) return;
  const count = knownRoute(campaign, here, to)?.length ?? distanceBetween(here, to);
  play.emit({ type: "journeyHalted", to: coordOf(to), count });
}

interface Going {
  to: Coord;
  pushOn?: boolean;
  /** It goes on with a journey, and so camps even before the last hex if it must. */
  resume?: boolean;
}

/** Enters a neighbouring hex, or follows the known way to a farther one, night by night, until something happens. */
export function travel(play: Play, { to, pushOn = false, resume = false }: Going): void {
  const { campaign } = play;
  const here = requireHere(campaign);
  if (isSameHex(here, to)) refuse({ reason: "alreadyThere" });
  const isBeside = distanceBetween(here, to) === 1;
  if (isBeside && !resume) return step(play, to, pushOn);

  const route = isBeside ? [to] : (knownRoute(campaign, here, to) ?? refuse({ reason: "noKnownWay" }));
  forbidIf(play, whyCannotTravel(campaign));
  followRoute(play, route, to);
}
