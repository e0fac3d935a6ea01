import type { Id } from "../../actor.ts";
import { creatureOf, findCreature } from "../../campaign.ts";
import { requireMembers } from "../../character/party.ts";
import { mountOf, weaponInHand } from "../../items/arms.ts";
import { refuse, type Play } from "../../play.ts";
import { bestStart, equip, kitsFor, rollKit, startingFields } from "../arming.ts";
import { newCombatant } from "../combatant.ts";
import { nearestField, type Field, type Side } from "../fields.ts";
import { combatantOf, fightOf, isWindingUp, MAX_COMBATANTS, newFight, type Fight } from "../fight.ts";
import { isFoe } from "../foe.ts";
import { newFoe, type FoeSlug } from "../foes.ts";
import { GROUPS, rollRoster, type GroupKind } from "../groups.ts";
import { reviewFight } from "./conduct.ts";

/** The fight that is on, or a new one, with room for `count` more. */
function fightWithRoom(play: Play, count: number): Fight {
  const fight = (play.campaign.fight ??= newFight(play.newId()));
  if (isWindingUp(fight)) refuse({ reason: "aftermathRolled" });
  if (fight.outcome) refuse({ reason: "fightOver" });
  if (Object.keys(fight.combatants).length + count > MAX_COMBATANTS) {
    refuse({ reason: "fightFull", limit: MAX_COMBATANTS });
  }
  return fight;
}

export interface Joining {
  who: Id;
  /** The id to give the new combatant. */
  combatant?: Id | undefined;
  side?: Side | undefined;
  /** Where it was dropped. If left out, where its armor and weapon suggest. */
  field?: Field | undefined;
  hidden?: boolean | undefined;
  /** If left out, whoever has a mount rides it. */
  mounted?: boolean | undefined;
}

export function joinFight(play: Play, joining: Joining): void {
  const { who, field: wanted, hidden = false } = joining;
  const creature = creatureOf(play.campaign, who);
  if (combatantOf(play.campaign, who)) refuse({ reason: "alreadyInFight", who });
  const { combatants } = fightWithRoom(play, 1);
  const mounted = joining.mounted ?? mountOf(creature) !== undefined;
  const dropped = wanted && nearestField(wanted, startingFields(creature, mounted));
  if (isFoe(creature)) {
    const kits = kitsFor(creature, dropped);
    if (kits.length > 0) equip(play.campaign, creature, rollKit(play.dice, kits), () => play.newId());
  }
  const side = joining.side ?? (isFoe(creature) ? "enemies" : "players");
  const field = dropped ?? bestStart(creature, mounted);
  const order = Math.max(0, ...Object.values(combatants).map((other) => other.order)) + 1;
  combatants[joining.combatant ?? play.newId()] = {
    ...newCombatant(who, side, field, order),
    hidden,
    mounted,
  };
  play.emit({ type: "joinedFight", who, side, field, weapon: weaponInHand(creature)?.id ?? null });
  if (wanted && wanted !== field) {
    play.emit({ type: "startsElsewhere", who, field, because: mounted ? "mount" : "armor" });
  }
}

/** By combatant, so that one whose creature is gone can be removed too. */
export function leaveFight(play: Play, { combatant }: { combatant: Id }): void {
  const { combatants } = fightOf(play.campaign);
  const { creature: who } = combatants[combatant] ?? refuse({ reason: "actorGone" });
  delete combatants[combatant];
  if (findCreature(play.campaign, who)) play.emit({ type: "leftFight", who });
  reviewFight(play);
}

/** Every living member who is not yet in the fight. */
export function fieldParty(play: Play): void {
  const members = requireMembers(play).filter(({ fate }) => fate === "alive");
  for (const { id } of members) if (!combatantOf(play.campaign, id)) joinFight(play, { who: id });
}

export interface GroupChoice {
  group: GroupKind;
  /** How many they are, heads included, if that is already rolled. */
  size?: number | undefined;
  /** Exactly who they are, for a lair that keeps its occupants. */
  roster?: readonly FoeSlug[] | undefined;
  place?: string | undefined;
  surprise?: boolean | undefined;
  /** The party joins too. */
  party?: boolean | undefined;
}

export function addGroup(play: Play, choice: GroupChoice): void {
  const { group, place = "" } = choice;
  const { treasure } = GROUPS[group];
  if (choice.party) fieldParty(play);
  const fight = fightWithRoom(play, choice.roster?.length ?? choice.size ?? 0);
  const roster = choice.roster ?? rollRoster(play.dice, group, choice.size);
  if (place || !fight.source) fight.source = { group, place };
  if (treasure) fight.treasure.push(treasure);
  if (choice.surprise && fight.round === 0) fight.surprise = true;
  play.emit({ type: "groupAdded", group, count: roster.length });
  for (const slug of roster) {
    const foe = newFoe(play.campaign, slug, () => play.newId());
    play.campaign.foes[foe.id] = foe;
    joinFight(play, { who: foe.id });
  }
}
