import { hexAt } from "../campaign/map/atlas.ts";
import { featuresOf } from "../campaign/map/features.ts";
import { asParty, forEachParty } from "../campaign/focus.ts";
import { journeyIn } from "../campaign/journey.ts";
import { openEncounters } from "../campaign/privacy.ts";
import { TRAVELERS } from "../campaign/encounter.ts";
import { nearestSettlement } from "../campaign/map/sites.ts";
import { allParties, partyWith } from "../campaign/party.ts";
import { findSettlement, settlementAt, settlementHere, type LairHolder } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { happened, type EventOf, type GameEvent } from "../core/events.ts";
import type { Follower, Play } from "../core/play.ts";
import { NEWS, type DEEDS } from "../living-points/numbers.ts";
import { remember } from "./deeds.ts";
import { GUARD_GROUPS, meetGuards } from "./guards.ts";
import { dropOldNews, rollNews } from "./happening.ts";
import { hearNews, hearOwnNews, hearTownNews } from "./hearing.ts";
import { settlementFor } from "./surroundings.ts";
import { collectThanks, thankFor } from "./thanks.ts";

function rememberJob(
  play: Play,
  { job, patron }: { job: Id; patron: string },
  deed: keyof typeof DEEDS,
): void {
  const home = play.campaign.jobs[job]?.patron.home;
  if (home) remember(play, settlementFor(play.campaign, home), deed, patron);
}

function rememberCrime(play: Play, who: Id, deed: keyof typeof DEEDS): void {
  const { campaign } = play;
  const place = findSettlement(campaign, partyWith(campaign, who)?.settlement);
  remember(play, place, deed, campaign.characters[who]?.name);
}

/** Those who were robbed on the road tell the nearest settlement. */
function rememberRobbery(play: Play): void {
  const { at, settlement } = journeyIn(play.campaign);
  const nearest = at && !settlement && nearestSettlement(play.campaign, at);
  if (nearest) remember(play, settlementAt(play.campaign, nearest), "robbery");
}

/** A GM may apply one party's aftermath while looking at another, so the lair says whose it was. */
function followLair(play: Play, dweller: LairHolder): void {
  const { campaign } = play;
  const isCleared = (lair: { state: string; dweller: unknown }) =>
    lair.state === "cleared" && lair.dweller === dweller;
  const party = [campaign.parties[campaign.focus.party], ...allParties(campaign)].find(
    (one) => one?.at && featuresOf(hexAt(campaign.atlas, one.at), "lair").some(isCleared),
  );
  const at = party?.at;
  if (!at) return;
  asParty(play, party, () => {
    thankFor(play, at, dweller);
    collectThanks(play);
  });
}

/** Friendly travelers tell what they know, once. */
function hearTravelers(play: Play, { id, asked }: EventOf<"encounterOpen">): void {
  const met = openEncounters(play.campaign).find((encounter) => encounter.id === id);
  if (asked === 1 && met?.friendly && TRAVELERS.some((kind) => kind === met.kind))
    hearNews(play, NEWS.travelersLead, "travelers");
}

function followEvent(play: Play, event: GameEvent): void {
  switch (event.type) {
    case "dayEnded":
      return rollNews(play, event.day + 1);
    case "encounterOpen":
      return hearTravelers(play, event);
    case "lairCleared":
      return followLair(play, event.dweller);
    case "trollsBanished":
      return followLair(play, "troll");
    case "jobDone":
      return rememberJob(play, event, "jobDone");
    case "jobFailed":
    case "jobAbandoned":
      return rememberJob(play, event, "jobFailed");
    case "caughtStealing":
      return rememberCrime(play, event.who, "theft");
    case "extortionCounted":
      return event.reported ? rememberRobbery(play) : undefined;
    case "tested":
      if (event.skill === "counterfeit" && !event.passed) rememberCrime(play, event.who, "falseCoin");
      return;
    case "fightClosed":
      if (event.winner === "players" && GUARD_GROUPS.some((group) => group === event.group))
        remember(play, settlementHere(play.campaign), "guardsBeaten");
      return;
    case "encounterAnswered":
      if (event.band === "guards" && event.answer === "pay")
        remember(play, settlementHere(play.campaign), "amends");
      return;
  }
}

/** A party that spends the night in a settlement, or comes to one, hears its news and gets its thanks. */
function keepUp(play: Play): void {
  hearOwnNews(play);
  hearTownNews(play);
  collectThanks(play);
}

export const followLivingWorld: Follower = (play, events) => {
  if (!play.campaign.settings.livingWorld) return;
  for (const event of events) followEvent(play, event);
  const passed = events.flatMap((event) => (event.type === "hexEntered" ? event.at : []));
  if (passed.length > 0) hearOwnNews(play, passed);
  if (happened(events, "dayEnded")) {
    dropOldNews(play);
    forEachParty(play, () => keepUp(play));
  } else if (happened(events, "settlementEntered")) keepUp(play);
  // Those who wake there after a ransom have paid already.
  if (happened(events, "settlementEntered") && !happened(events, "regrouped")) meetGuards(play);
};
