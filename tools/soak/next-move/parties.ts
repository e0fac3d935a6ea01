import { partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { fightsInPlay } from "../../../src/rules/campaign/fight.ts";
import { focusFor } from "../../../src/rules/campaign/focus.ts";
import { allParties } from "../../../src/rules/campaign/party.ts";
import { partiesBeside } from "../../../src/rules/campaign/together.ts";
import { whyPartyHoldsDay } from "../../../src/rules/day/day.ts";
import { attempt, type Move } from "../move.ts";
import type { Random } from "../random.ts";

/** With several parties, the bot plays the one that is fighting or holds up the day, and otherwise takes turns. */
export function turnToParty(campaign: Campaign, random: Random): Campaign {
  const parties = allParties(campaign);
  if (parties.length < 2) return campaign;
  const [fight] = fightsInPlay(campaign);
  const holding =
    parties.find(({ narration }) => narration) ?? parties.find((party) => whyPartyHoldsDay(campaign, party));
  const next = random.pick(parties);
  const other = random.oneIn(next.parked ? 40 : 3) ? next : undefined;
  const name = (fight ?? holding ?? other)?.id ?? "";
  return { ...campaign, focus: focusFor(campaign, [name], { party: campaign.focus.party }) };
}

/** Now and then a party splits, or goes to meet another. It may well be refused. */
export function partyMove(campaign: Campaign, random: Random): Move | undefined {
  const party = partyIn(campaign);
  if (!party) return undefined;
  const [beside] = random.any(partiesBeside(campaign, party));
  if (beside && random.oneIn(4)) return attempt("joinParties", { parties: [party.id, beside.id] });
  const others = allParties(campaign).filter(({ id }) => id !== party.id);
  const [to] = random.any(others.flatMap(({ at }) => at ?? []));
  if (to && !beside && random.oneIn(3)) return attempt("travel", { to });
  const [who] = others.length < 2 && random.oneIn(25) ? random.any(party.members) : [];
  if (!who) return undefined;
  if (random.oneIn(3)) return attempt("stayBehind", { who });
  return attempt("splitParty", { members: party.members.filter((one) => one === who || random.oneIn(3)) });
}
