import { pick } from "es-toolkit";
import { fightIn, partyIn, type Campaign } from "../../campaign/campaign.ts";
import { isFighting } from "../../campaign/combatant.ts";
import { SIDES } from "../../campaign/fields.ts";
import { newFight } from "../../campaign/fight.ts";
import { membersOf } from "../../campaign/party.ts";
import { alliesOf } from "../../campaign/person.ts";
import { oddsOf } from "../../character/skill-test.ts";
import { isInTrollLair } from "../../character/stamina.ts";
import { underHouseRules } from "../../house-points/in-battle.ts";
import { mountOf } from "../../items/arms.ts";
import { PROGRESS_KEYS, type Match } from "../engine/battle.ts";
import { matchFrom } from "../live/muster.ts";
import type { OddsMatch } from "./odds.ts";
import type { UnrolledGroup } from "./rolled-groups.ts";
import { onTheField } from "./sketches.ts";
import type { TrapChances } from "./supplies.ts";

function trapChancesIn(campaign: Campaign, { progress, fighters }: Match): TrapChances {
  if (progress.round > 0 || progress.surprise) return {};
  const chances = fighters.flatMap(({ creature, triedTrap }) => {
    const character = triedTrap ? undefined : campaign.characters[creature];
    const pips = character ? oddsOf(campaign, character, "trap").pips : 0;
    return pips > 0 ? [[creature, pips] as const] : [];
  });
  return Object.fromEntries(chances);
}

/** The fight as it stands, or null if it is over or has only one side. */
export function matchForOdds(campaign: Campaign): OddsMatch | null {
  if (fightIn(campaign)?.outcome !== null) return null;
  const match = matchFrom(campaign);
  const opposed = SIDES.every((side) => match.fighters.some((fighter) => fighter.side === side));
  if (!opposed) return null;
  return {
    ...match,
    progress: { ...match.progress, retreating: null },
    traps: trapChancesIn(campaign, match),
  };
}

/** The fight that the party would have with a group, each member and ally standing where they would join it. */
export function matchAgainst(campaign: Campaign, group: UnrolledGroup): OddsMatch | null {
  const members = membersOf(campaign).filter(({ fate }) => fate === "alive");
  const allies = alliesOf(campaign, partyIn(campaign)).filter(({ stamina }) => stamina.value > 0);
  const fighters = [...members, ...allies].map((member, order) =>
    underHouseRules(campaign, {
      ...onTheField({ ...member }, "players", order, !!mountOf(member)),
      inTrollLair: isInTrollLair(campaign, member.id),
    }),
  );
  if (!fighters.some(isFighting)) return null;
  const match = { progress: pick(newFight(""), PROGRESS_KEYS), settings: campaign.settings, fighters };
  return { ...match, traps: trapChancesIn(campaign, match), group };
}
