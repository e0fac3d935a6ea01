import { creatureOf, fightIn, partyIn } from "../../campaign/campaign.ts";
import { newCombatant, type Band, type Combatant } from "../../campaign/combatant.ts";
import { nearestField, type Field, type Side } from "../../campaign/fields.ts";
import {
  combatantOf,
  creaturesIn,
  hasStarted,
  isAftermathBegun,
  isPrepared,
  MAX_COMBATANTS,
  newFight,
  startedFightWith,
  type Fight,
} from "../../campaign/fight.ts";
import { isFoe } from "../../campaign/foe.ts";
import { requireMembers } from "../../campaign/party.ts";
import { alliesOf, isAlly } from "../../campaign/person.ts";
import { requireTogether } from "../../campaign/together.ts";
import type { Creature, Id } from "../../core/actor.ts";
import { refuse, snapshot, type Play } from "../../core/play.ts";
import { mountOf, weaponInHand } from "../../items/arms.ts";
import { bestStart, equip, kitsFor, readyForStart, rollKit, startingFields } from "../arming.ts";
import { newFoe, type FoeSlug } from "../foes.ts";
import { GROUPS, rollRoster, type GroupKind } from "../groups.ts";
import { reviewFight } from "./conduct.ts";
import { canJoin } from "./muster.ts";

function openFight(play: Play): Fight {
  const id = play.newId();
  play.campaign.focus.fight = id;
  return (play.campaign.fights[id] = newFight(id));
}

export function prepareFight(play: Play): void {
  const fight = openFight(play);
  fight.prepared = true;
  play.emit({ type: "fightPrepared", fight: fight.id });
}

/** The fight that is on, or a new one, with room for `count` more. */
function fightWithRoom(play: Play, count: number): Fight {
  const fight = fightIn(play.campaign) ?? openFight(play);
  if (isAftermathBegun(fight)) refuse({ reason: "aftermathRolled" });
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
  band?: Band;
}

type Position = Pick<Combatant, "side" | "field" | "mounted">;

function takePosition(play: Play, creature: Creature, joining: Joining): Position {
  const mounted = joining.mounted ?? mountOf(creature) !== undefined;
  const dropped = joining.field && nearestField(joining.field, startingFields(creature, mounted));
  if (isFoe(creature)) {
    const kits = kitsFor(creature, dropped);
    if (kits.length > 0) equip(play.campaign, creature, rollKit(play.dice, kits), () => play.newId());
  }
  readyForStart(creature, mounted, dropped);
  const side =
    joining.side ?? (isFoe(creature) && !isAlly(play.campaign, creature.id) ? "enemies" : "players");
  return { side, field: dropped ?? bestStart(creature, mounted), mounted };
}

/** Someone who has been in this fight is as they were. Until it starts, they may still choose where to stand. */
export function joinFight(play: Play, joining: Joining): void {
  const { who, field: wanted, hidden = false } = joining;
  const creature = creatureOf(play.campaign, who);
  if (combatantOf(play.campaign, who)) refuse({ reason: "alreadyInFight", who });
  if (!canJoin(creature)) refuse({ reason: "cannotJoin", who });
  const fight = fightWithRoom(play, 1);
  if (hasStarted(fight) && startedFightWith(play.campaign, who)) refuse({ reason: "inAnotherFight", who });
  if (!isPrepared(fight) && !isFoe(creature)) requireTogether(play, [...creaturesIn(fight), who]);
  const { combatants, away, round } = fight;
  const id = joining.combatant ?? play.newId();
  const was = away[who] && snapshot(away[who]);
  delete away[who];
  if (was && round > 0) {
    combatants[id] = { ...was, hidden };
    play.emit({ type: "rejoinedFight", who });
    return reviewFight(play);
  }
  const { side, field, mounted } = takePosition(play, creature, { mounted: was?.mounted, ...joining });
  const order = Math.max(0, ...Object.values({ ...combatants, ...away }).map((other) => other.order)) + 1;
  const fresh = { ...newCombatant(who, side, field, order), band: joining.band ?? null };
  combatants[id] = { ...(was ?? fresh), side, field, across: false, hidden, mounted };
  play.emit({ type: "joinedFight", who, side, field, weapon: weaponInHand(creature)?.id ?? null });
  if (wanted && wanted !== field) {
    play.emit({ type: "startsElsewhere", who, field, because: mounted ? "mount" : "armor" });
  }
}

/** Every living member who is not yet in the fight, and each of the party's allies who can fight. */
export function fieldParty(play: Play): void {
  const members = requireMembers(play).filter(({ fate }) => fate === "alive");
  for (const { id } of members) if (!combatantOf(play.campaign, id)) joinFight(play, { who: id });
  for (const { id, stamina } of alliesOf(play.campaign, partyIn(play.campaign))) {
    const isFree = !combatantOf(play.campaign, id) && !startedFightWith(play.campaign, id);
    if (isFree && stamina.value > 0) joinFight(play, { who: id });
  }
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
  const band = { id: play.newId(), group, place, treasure: treasure ? [treasure] : [] };
  if (choice.surprise && fight.round === 0) fight.surprise = true;
  play.emit({ type: "groupAdded", group, count: roster.length });
  for (const slug of roster) {
    const foe = newFoe(play.campaign, slug, () => play.newId());
    play.campaign.foes[foe.id] = foe;
    joinFight(play, { who: foe.id, band });
  }
}
