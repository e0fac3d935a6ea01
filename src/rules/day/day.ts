import { whyFightBlocks, whyPartyIsHeld } from "../campaign/busy.ts";
import { focusedOn, type Campaign } from "../campaign/campaign.ts";
import { asParty, forEachParty } from "../campaign/focus.ts";
import { allParties, membersOf, partyOf, type Party } from "../campaign/party.ts";
import { movesLeft } from "../character/pace.ts";
import type { Refusal } from "../core/events.ts";
import { forbidIf, type Play } from "../core/play.ts";
import { settleOffers } from "../skills/offers.ts";
import { settleBanks } from "../trade/bank.ts";
import { restForNight } from "../trade/inn.ts";
import { refreshMarket } from "../trade/market-rolls.ts";
import { checkInParked } from "../world/parties/splitting.ts";
import { movePursuers } from "../world/pursuit/chase.ts";
import { tickDebtClock } from "../world/pursuit/collectors.ts";
import { reportEscorts } from "../world/travel/escorts.ts";
import { watchCamp } from "../world/travel/narration.ts";
import { sufferTrolls } from "../world/travel/trolls.ts";
import { rollWeather } from "../world/travel/weather.ts";

/** A party that has lost everyone waits, like one that is parked, while the others go on. */
function isIdle(campaign: Campaign, party: Party): boolean {
  const isEmpty = membersOf(campaign, party).length === 0;
  return party.parked || (isEmpty && Object.keys(campaign.parties).length > 1);
}

/** What another party must deal with before the day can end. */
export function whyPartyHoldsDay(campaign: Campaign, party: Party): Refusal | undefined {
  const theirs = focusedOn(campaign, { party: party.id });
  const bar = isIdle(campaign, party) ? whyFightBlocks(theirs) : whyPartyIsHeld(theirs);
  if (!bar || party.id === campaign.focus.party || bar.reason === "gmIsPreparing") return bar;
  return bar.reason === "wayBarred"
    ? { reason: "dayHeldByEncounter", party: party.id, band: bar.band }
    : { reason: "dayHeldByFight", party: party.id };
}

export function whyDayCannotEnd(campaign: Campaign): Refusal | undefined {
  return allParties(campaign)
    .map((party) => whyPartyHoldsDay(campaign, party))
    .find(Boolean);
}

/** The other parties on the map that would lose a move if the day ended now. */
export function othersWithMoves(campaign: Campaign): Party[] {
  return allParties(campaign).filter(
    (party) =>
      party.id !== campaign.focus.party &&
      party.at &&
      !isIdle(campaign, party) &&
      movesLeft(focusedOn(campaign, { party: party.id })) > 0,
  );
}

/** Plays one part of the night for each party. If there are several, each is named before what it is told. */
function inEachCamp(play: Play, work: (play: Play, party: Party) => void): void {
  const parties = allParties(play.campaign);
  for (const party of parties) {
    let isNamed = parties.length === 1;
    const emit: Play["emit"] = (event) => {
      // A name above nothing would give a private event away.
      if (!isNamed && !("readers" in event)) {
        isNamed = true;
        play.emit({ type: "aboutParty", party: party.id });
      }
      play.emit(event);
    };
    asParty(play, party, () => work({ ...play, emit }, party));
  }
}

function sleep(play: Play, party: Party): void {
  if (!isIdle(play.campaign, party) && sufferTrolls(play)) return;
  for (const member of membersOf(play.campaign)) restForNight(play, member);
}

/** Lairs stir, and pursuers ride. They go round the weather of the day that has ended. */
function passNight(play: Play, party: Party): void {
  party.atCollector = false;
  refreshMarket(play);
  if (isIdle(play.campaign, party)) return checkInParked(play);
  reportEscorts(play);
  watchCamp(play);
  movePursuers(play);
}

function wake(play: Play, party: Party): void {
  if (party.at) Object.assign(party, { moved: 0, ridden: null, gift: false, nights: party.nights + 1 });
  if (isIdle(play.campaign, party)) return;
  rollWeather(play);
  tickDebtClock(play);
}

/** The night's rest, then the new day and every clock that it moves, for every party. */
export function endDay(play: Play): void {
  const { campaign } = play;
  partyOf(play);
  forbidIf(play, whyDayCannotEnd(campaign));
  forEachParty(play, (party) => {
    // Whoever was met today goes their way.
    if (party.encounters.length > 0) party.encounters = [];
    settleOffers(play);
  });
  play.emit({ type: "dayEnded", day: campaign.day });
  inEachCamp(play, sleep);
  settleBanks(play);
  campaign.day += 1;
  inEachCamp(play, passNight);
  if (Object.keys(campaign.atlas.weather).length > 0) campaign.atlas.weather = {};
  inEachCamp(play, wake);
}
