import { forEachParty } from "../campaign/focus.ts";
import { partyOf } from "../campaign/party.ts";
import { refuse, type Play } from "../core/play.ts";
import { settleOffers } from "../skills/offers.ts";
import { endDay, whyDayCannotEnd } from "./day.ts";

/** The most days that one action plays. */
const MOST_DAYS_PLAYED = 360;

function playUntil(play: Play, meant: number): void {
  const { campaign } = play;
  if (meant - campaign.day > MOST_DAYS_PLAYED) refuse({ reason: "tooManyDays", limit: MOST_DAYS_PLAYED });
  do endDay(play);
  while (campaign.day < meant && !whyDayCannotEnd(campaign));
  if (campaign.day < meant) play.emit({ type: "daysHalted", day: campaign.day, meant });
}

/** Days that are not `played` only change the date, so the Agents stay as many days off as they were. */
export function setDay(play: Play, { day, played }: { day: number; played: boolean }): void {
  const { campaign } = play;
  const party = partyOf(play);
  const was = campaign.day;
  if (day === was) return;
  if (played && day > was) return playUntil(play, day);
  forEachParty(play, () => settleOffers(play));
  campaign.day = day;
  for (const each of Object.values(campaign.parties)) each.agentsOn = Math.max(1, each.agentsOn + day - was);
  play.emit({ type: "daySet", was, day, agentsOn: party.agentsOn });
}

export function setAgentsDay(play: Play, { day }: { day: number }): void {
  const party = partyOf(play);
  if (day !== party.agentsOn) play.emit({ type: "agentsDaySet", was: party.agentsOn, day });
  party.agentsOn = day;
}
