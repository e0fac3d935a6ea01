import type { Id } from "../../actor.ts";
import { creatureOf } from "../../campaign.ts";
import { membersOf } from "../../character/party.ts";
import { isHurt, restoreStamina } from "../../character/stamina.ts";
import { rollSum } from "../../dice.ts";
import type { GoodKind } from "../../items/goods.ts";
import type { Item } from "../../items/item.ts";
import { gainItem, heldItem, liftItem } from "../../items/slots.ts";
import { itemFor } from "../../items/stock.ts";
import { forbid, refuse, type Play } from "../../play.ts";
import { spend } from "../engine/accordion.ts";
import { opponentsOf, sideOf, type Battle } from "../engine/battle.ts";
import { isFighting, type Fighter } from "../engine/fighter.ts";
import { canBeHealed, heal, knockBack, knockDown, wound } from "../engine/harm.ts";
import { proceed } from "../engine/rounds.ts";
import type { Field } from "../fields.ts";
import { isFightingNow } from "../fight.ts";
import { inBattle } from "./muster.ts";
import { requireFighter, requireOnFeet, requireOpponent, requireTurn } from "./turns.ts";
import { woundCreature } from "./wounds.ts";

export interface Casting {
  who: Id;
  item: Id;
  /** For a rune that covers a field. A `target` names its field just as well. */
  field?: Field | undefined;
  target?: Id | undefined;
  /** For Creation. */
  good?: GoodKind | undefined;
}

type Rune = Item<"rune">;

/** Uses up a rubbing, and gives how much the rune harms, heals or creates. */
function read(play: Play, { who, good }: Casting, rune: Rune, targets: Id[]): number {
  const caster = creatureOf(play.campaign, who);
  if (rune.memorised && caster.stamina.value <= 1) forbid(play, { reason: "lastStamina", who });
  const roll = rune.dice > 0 ? rollSum(play.dice, rune.dice) : null;
  const power = (roll?.total ?? 0) + rune.amount;
  play.emit({ type: "runeCast", who, item: rune.id, memorised: rune.memorised, roll, targets });
  if (!rune.memorised) liftItem(caster, rune.id);
  for (let made = 0; rune.effect === "create" && made < power; made++) {
    gainItem(play, caster, itemFor(play.campaign, good ?? refuse({ reason: "runeNeedsGood" })));
  }
  return power;
}

function targetsOf(play: Play, battle: Battle, caster: Fighter, rune: Rune, casting: Casting): Fighter[] {
  const { target } = casting;
  if (rune.effect === "story" || rune.effect === "create") return [];
  const heals = rune.effect === "heal";
  if (rune.area === "one") {
    if (!heals)
      return [requireOpponent(play, battle, caster, target ?? refuse({ reason: "runeNeedsTarget" }))];
    const patient = requireFighter(play, battle, target ?? casting.who);
    const who = patient.creature;
    if (!canBeHealed(patient)) forbid(play, { reason: "beyondHealing", who });
    if (patient.stamina >= patient.maxStamina) forbid(play, { reason: "unhurt", who });
    return [patient];
  }
  const all = heals
    ? sideOf(battle, caster.side).filter(canBeHealed)
    : opponentsOf(battle, caster).filter(isFighting);
  if (rune.area === "all") return all;
  const fieldOf = ({ across, field }: Fighter): Field => (across ? "short" : field);
  const field = casting.field ?? (target && fieldOf(requireFighter(play, battle, target)));
  const inField = all.filter((fighter) => fighter.traits.vast || fieldOf(fighter) === field);
  if (!field || inField.length === 0) refuse({ reason: "runeNeedsField" });
  return inField;
}

function castInFight(play: Play, battle: Battle, casting: Casting, rune: Rune): void {
  const caster = requireTurn(play, battle, casting.who);
  requireOnFeet(play, caster);
  const targets = targetsOf(play, battle, caster, rune, casting);
  const power = read(
    play,
    casting,
    rune,
    targets.map(({ creature }) => creature),
  );
  spend(battle, caster);
  if (rune.memorised) wound(battle, caster, 1, "memory");
  for (const target of targets) {
    if (rune.effect === "damage") wound(battle, target, power, "rune");
    if (rune.effect === "knock-down") knockDown(battle, target);
    if (rune.effect === "knock-back") knockBack(battle, target);
    if (rune.effect === "heal") heal(battle, target, power);
  }
  proceed(battle);
}

/** With no fight, a harmful rune is announced with its roll, and the table says what it does. */
function castAtLeisure(play: Play, casting: Casting, rune: Rune): void {
  const { campaign } = play;
  const { who, target = who } = casting;
  const named = creatureOf(campaign, target);
  const patients = rune.effect !== "heal" ? [] : rune.area === "one" ? [named] : membersOf(campaign);
  if (rune.effect === "heal" && !patients.some(isHurt)) forbid(play, { reason: "unhurt", who: target });
  const power = read(
    play,
    casting,
    rune,
    patients.map(({ id }) => id),
  );
  if (rune.memorised) woundCreature(play, who, 1, "memory");
  for (const patient of patients) restoreStamina(play, patient, power);
}

/** An action with no roll to hit and no save. A rubbing is used up; a memorised rune costs 1 Stamina. */
export function castRune(play: Play, casting: Casting): void {
  const rune = heldItem(creatureOf(play.campaign, casting.who), casting.item);
  if (rune.type !== "rune") refuse({ reason: "itemGone" });
  if (!isFightingNow(play.campaign, casting.who)) return castAtLeisure(play, casting, rune);
  inBattle(play, (battle) => castInFight(play, battle, casting, rune));
}
