import { isFightingEncounter } from "../../campaign/busy.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { isFoughtOver, type Encounter } from "../../campaign/encounter.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { partyHex } from "../../campaign/map/atlas.ts";
import type { Feature } from "../../campaign/map/features.ts";
import { lineUp } from "../../campaign/map/place.ts";
import { partiesAt } from "../../campaign/together.ts";
import type { GroupKind } from "../../combat/groups.ts";
import { addGroup } from "../../combat/live/joining.ts";
import type { UnrolledGroup } from "../../combat/odds/rolled-groups.ts";
import { refuse, type Play } from "../../core/play.ts";
import { losePilgrims } from "../travel/escorts.ts";
import { fieldOwnFoes, rowsMet } from "./places.ts";

export function featureMet(campaign: Campaign, { feature }: Encounter): Feature | undefined {
  return feature === null ? undefined : partyHex(campaign)?.features[feature];
}

/** Whom the party would fight, or undefined if these are no fighters. */
export function groupMet(campaign: Campaign, encounter: Encounter): UnrolledGroup | undefined {
  const { kind, count: size } = encounter;
  if (encounter.group) return { group: encounter.group, size };
  if (kind === "place" || kind === "foes") return { foes: lineUp(rowsMet(campaign, encounter)) };
  const feature = featureMet(campaign, encounter);
  if (feature?.kind === "lair" && feature.dweller && feature.dweller !== "troll") {
    return { group: `${feature.dweller}-lair`, size, roster: feature.roster && [...feature.roster] };
  }
  if (feature?.kind === "wildlife") {
    return { group: feature.wildlife === "pack-predator" ? "pack-predators" : "solitary-predator", size };
  }
  const fighters = ["bandits", "woodsmen", "agents", "marshals"] as const satisfies GroupKind[];
  const group = fighters.find((one) => one === kind);
  return group && { group, size };
}

/** Two parties on one hex can each meet its lair, place or predators, but there is only one fight to be had. */
function isFoughtByOthers(campaign: Campaign, { kind, feature }: Encounter): boolean {
  const { at } = journeyIn(campaign);
  if (!at || (feature === null && kind !== "place")) return false;
  const met = partiesAt(campaign, at).flatMap(({ encounters }) => encounters);
  return met.some(
    (other) => other.kind === kind && other.feature === feature && isFoughtOver(campaign, other),
  );
}

/** The encounter stays open until the aftermath, which finds it again by its id. */
export function startEncounterFight(play: Play, encounter: Encounter): void {
  if (isFightingEncounter(play.campaign) || isFoughtByOthers(play.campaign, encounter))
    refuse({ reason: "fightUnfinished" });
  losePilgrims(play);
  const foes = groupMet(play.campaign, encounter) ?? refuse({ reason: "choiceClosed" });
  if ("foes" in foes) fieldOwnFoes(play, encounter);
  else addGroup(play, { ...foes, place: encounter.id, party: true });
}
