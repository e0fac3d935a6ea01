// Deleting on purpose. Each of these first settles whatever `stakes.ts` says would be lost.
import { requireNoFight } from "../campaign/busy.ts";
import { characterOf, partyIn } from "../campaign/campaign.ts";
import { emptyChronicle } from "../campaign/chronicle.ts";
import { asParty, forEachParty } from "../campaign/focus.ts";
import { newJourney } from "../campaign/journey.ts";
import { emptyAtlas, hexAt } from "../campaign/map/atlas.ts";
import { membersOf, partyWith } from "../campaign/party.ts";
import { RECORDS } from "../campaign/records.ts";
import { partiesIn, settlementOf, type Settlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { recordOf } from "../core/records.ts";
import { setDay } from "../day/calendar.ts";
import { allHolders, banksOf } from "../debt/accounts.ts";
import { shareOutAll, takeShare } from "../debt/sharing.ts";
import { shiftDeadlines } from "../jobs/deadlines.ts";
import { closeAccount } from "../trade/bank.ts";
import { leaveSettlement } from "../trade/founding.ts";
import { dropFeature } from "../world/upkeep.ts";
import { forgetAtlas, forgetParty, forgetSettlement } from "./records.ts";
import { settlementsOnAtlas } from "./stakes.ts";

function closeDown(play: Play, place: Settlement): void {
  for (const holder of allHolders(play.campaign)) closeAccount(play, place, holder);
  for (const party of partiesIn(play.campaign, place)) asParty(play, party, () => leaveSettlement(play));
  forgetSettlement(play, place);
  delete play.campaign.settlements[place.id];
}

/** Its hex loses the settlement too, or the party would found it anew on its next visit. */
export function removeSettlement(play: Play, { settlement }: { settlement: Id }): void {
  const place = settlementOf(play.campaign, settlement);
  const hex = place.hex && hexAt(play.campaign.atlas, place.hex);
  const index = hex?.features.findIndex(({ kind }) => kind === "settlement") ?? -1;
  if (hex && index >= 0) dropFeature(play, hex, index);
  play.emit({ type: "settlementRemoved", settlement });
  closeDown(play, place);
}

/** They leave the party as anyone does, and what is then theirs alone goes with their sheet. */
export function removeCharacter(play: Play, { who }: { who: Id }): void {
  const { campaign } = play;
  const character = characterOf(campaign, who);
  requireNoFight(play, [who]);
  play.emit({ type: "characterRemoved", who });
  const party = partyWith(campaign, who);
  if (party) {
    takeShare(play, party, character, membersOf(campaign, party));
    party.members = party.members.filter((id) => id !== who);
  }
  for (const bank of banksOf(campaign, character)) closeAccount(play, bank, character);
  delete campaign.characters[who];
}

/** If the one named is gone already, the party in focus is another, and must stay. */
export function removeParty(play: Play, named: { party?: Id | undefined } = {}): void {
  const { campaign } = play;
  const party = campaign.parties[named.party ?? campaign.focus.party] ?? refuse({ reason: "actorGone" });
  requireNoFight(play);
  play.emit({ type: "partyRemoved", day: campaign.day });
  shareOutAll(play, party);
  forgetParty(play, party);
  delete campaign.parties[party.id];
}

export function clearAtlas(play: Play): void {
  const { campaign } = play;
  forEachParty(play, () => requireNoFight(play));
  play.emit({ type: "atlasCleared" });
  for (const town of settlementsOnAtlas(campaign)) closeDown(play, town);
  forgetAtlas(play);
  campaign.atlas = emptyAtlas();
  for (const party of Object.values(campaign.parties)) Object.assign(party, newJourney());
  // The story stays, but did not happen in the next map's hexes.
  for (const leaf of Object.values(campaign.chronicle.leaves)) {
    for (const entry of Object.values(leaf)) entry.at = null;
  }
}

export function clearChronicle(play: Play): void {
  play.emit({ type: "chronicleCleared" });
  play.campaign.chronicle = emptyChronicle();
}

export function clearCalendar(play: Play): void {
  const { campaign } = play;
  play.emit({ type: "calendarCleared" });
  if (partyIn(campaign)) setDay(play, { day: 1, played: false });
  else shiftDeadlines(play, 1 - campaign.day);
  Object.assign(campaign, { day: 1, questions: {} });
}

/** Whatever a job has put in someone's pack stays there. */
export function clearRecords(play: Play): void {
  play.emit({ type: "recordsCleared" });
  Object.assign(
    play.campaign,
    recordOf(RECORDS, () => ({})),
  );
}
