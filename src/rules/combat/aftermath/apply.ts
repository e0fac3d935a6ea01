import { maxBy, sumBy } from "es-toolkit";
import { fightIn, type Campaign } from "../../campaign/campaign.ts";
import type { Character } from "../../campaign/character.ts";
import { allParties, membersOf } from "../../campaign/party.ts";
import { flagOverflow, gainStock, shareHoard } from "../../character/gains.ts";
import type { Play } from "../../core/play.ts";
import { shareTreasure } from "../../debt/gems.ts";
import { splitDebt } from "../../debt/ledger.ts";
import { freeSlots } from "../../items/slots.ts";
import { meetFate } from "./fates.ts";
import { aftermathOf, carriersOf, lives, planAftermath, type PlannedFate } from "./plan.ts";
import { enemiesWho } from "./result.ts";

/** Spoils and penalties go to the whole of each party that fought, or else to the characters who did. */
function sharersOf(campaign: Campaign, carriers: Character[]): Character[] {
  const fought = allParties(campaign).filter(({ members }) =>
    carriers.some(({ id }) => members.includes(id)),
  );
  return fought.length > 0 ? fought.flatMap((party) => membersOf(campaign, party)) : carriers;
}

function shareSpoils(play: Play, plans: PlannedFate[]): void {
  const { campaign } = play;
  const carriers = carriersOf(campaign, plans);
  if (carriers.length === 0) return;
  const sharers = sharersOf(campaign, carriers);
  const dead = enemiesWho(campaign, plans, ({ fate }) => !lives(fate));
  const avenged = dead.filter(({ bounty }) => bounty > 0);
  splitDebt(
    play,
    sharers,
    sumBy(avenged, ({ bounty }) => bounty),
    { reason: "bounty", count: avenged.length },
  );
  for (const treasure of aftermathOf(campaign).treasure) shareTreasure(play, sharers, treasure);
  for (const carrier of carriers)
    if (plans.some((plan) => plan.carrier === carrier.id)) flagOverflow(play, carrier);
  const { hoard } = aftermathOf(campaign);
  if (hoard) shareHoard(play, hoard, sharers, carriers);
  const doses =
    fightIn(campaign)?.outcome?.winner === "players" ? dead.filter(({ traits }) => traits.venomous) : [];
  const collector = maxBy(carriers, freeSlots);
  if (collector && doses.length > 0) gainStock(play, collector, "serpent-blood", doses.length);
}

export function meetFates(play: Play): void {
  const plans = planAftermath(play.campaign);
  for (const plan of plans) meetFate(play, plan);
  shareSpoils(play, plans);
}
