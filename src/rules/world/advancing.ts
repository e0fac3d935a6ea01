import { requireNoFight } from "../campaign/busy.ts";
import { characterOf, partyIn, type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { isMember } from "../campaign/party.ts";
import { POINTS_PER_ADVANCE } from "../character/points.ts";
import { takePack, tierOf, whyNotVocation } from "../character/vocation.ts";
import type { Id } from "../core/actor.ts";
import { forbid, forbidIf, refuse, type Play } from "../core/play.ts";
import { debtOf, restOnLedger } from "../debt/ledger.ts";
import type { ItemSpec } from "../items/item.ts";
import { isCollectorHere, reportToCollector, type Report } from "./pursuit/collectors.ts";

/** The party has checked in, or stands where an advance can check it in. */
export function isAtCollector(campaign: Campaign, who: Id): boolean {
  return partyIn(campaign)?.atCollector === true || (isMember(campaign, who) && isCollectorHere(campaign));
}

function advance(play: Play, character: Character, report: Report): void {
  const party = partyIn(play.campaign);
  const who = character.id;
  const debt = debtOf(play.campaign, character);
  if (debt > 0) forbid(play, { reason: "debtNotCleared", who, debt });
  if (!isAtCollector(play.campaign, who)) forbid(play, { reason: "notAtCollector", who });
  else if (party?.atCollector) play.restOn(party.id, "atCollector");
  else reportToCollector(play, report);
  restOnLedger(play, character);
  requireNoFight(play, [who]);
  character.advances += 1;
  character.stamina.max += 1;
  character.stamina.value += 1;
  play.emit({ type: "advanced", who, stamina: character.stamina.max, points: POINTS_PER_ADVANCE });
}

/** The first vocation starts a character off; each later one is an advance. */
export function takeVocation(
  play: Play,
  { who, spec, ...report }: Report & { who: Id; spec: ItemSpec },
): void {
  const character = characterOf(play.campaign, who);
  if (spec.type !== "vocation") refuse({ reason: "notAVocation" });
  forbidIf(play, whyNotVocation(play.campaign, character, spec));
  const item = play.newId();
  play.emit({ type: "vocationTaken", who, item });
  if (tierOf(character) > 0) advance(play, character, report);
  character.items.push({ ...spec, id: item });
  takePack(play, character, spec);
}
