import { intersection } from "es-toolkit";
import { Immer } from "immer";
import { followAmbitions } from "./ambitions/follow.ts";
import type { Campaign } from "./campaign/campaign.ts";
import type { Id } from "./core/actor.ts";
import type { GameEvent } from "./core/events.ts";
import { Refused, type Basis, type Outcome, type Play, type Rule, type RuleContext } from "./core/play.ts";
import { followDeciding } from "./deciding/follow.ts";
import { followJobs } from "./jobs/follow.ts";
import { followLivingWorld } from "./living/follow.ts";
import { followPeople } from "./people/follow.ts";
import { settleOffers } from "./skills/offers.ts";
import { followStory } from "./story/follow.ts";
import { followWork } from "./work/follow.ts";

// The campaign shares objects with live documents, which must not be frozen.
const immer = new Immer({ autoFreeze: false });

/** Each is given the events of the rule and of those before it. */
const FOLLOWERS = [
  followPeople,
  followJobs,
  followLivingWorld,
  followWork,
  followAmbitions,
  followStory,
  followDeciding,
];

/** Changes the campaign that it is given. A refusal is thrown, and may leave that half changed. */
export function playInPlace<Choice>(
  campaign: Campaign,
  rule: Rule<Choice>,
  choice: Choice,
  means: RuleContext,
): { events: GameEvent[]; basis: Basis[]; readers: string[] } {
  const events: GameEvent[] = [];
  // A copy, because an event may point into the draft, which dies with this call.
  const emit = (event: GameEvent): void => void events.push(JSON.parse(JSON.stringify(event)) as GameEvent);
  const basis: Basis[] = [];
  const restOn = (actor: Id, fact: string): void => void basis.push([actor, fact]);
  // Changed in place, since rules pass copies of `play` to each other.
  const readers = [...(means.readers ?? [])];
  const follow: Play["follow"] = ({ readers: earlier = [] }) => {
    if (earlier.length === 0) return;
    const both = intersection(readers, earlier);
    // No readers would mean everyone.
    readers.splice(0, readers.length, ...(both.length > 0 ? both : earlier));
  };
  const play = { campaign, emit, restOn, follow, beforeLeaving: settleOffers, ...means, readers };
  rule(play, choice);
  for (const follower of FOLLOWERS) follower(play, [...events]);
  return { events, basis, readers };
}

/**
 * Runs a rule without touching the given campaign. In the one returned, whatever the rule left alone is the
 * very same object, so that changes can be found without reading the rest.
 */
export function applyRule<Choice>(
  before: Campaign,
  rule: Rule<Choice>,
  choice: Choice,
  means: RuleContext,
): Outcome {
  try {
    const draft = immer.createDraft(before) as Campaign;
    const played = playInPlace(draft, rule, choice, means);
    return { campaign: immer.finishDraft(draft) as Campaign, ...played };
  } catch (error) {
    if (error instanceof Refused) return { refused: error.refusal, overrulable: error.overrulable };
    throw error;
  }
}
