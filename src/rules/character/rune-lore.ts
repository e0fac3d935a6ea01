import { requireNoFight } from "../campaign/busy.ts";
import { characterOf } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { GoodKind } from "../campaign/map/terrain.ts";
import { requireTogether } from "../campaign/together.ts";
import type { Creature, Id } from "../core/actor.ts";
import { pickOne, rollSum } from "../core/dice.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import type { Item } from "../items/item.ts";
import { gainItem, heldItem, loseItem } from "../items/slots.ts";
import { catalogOf, itemFor } from "../items/stock.ts";
import { flagOverflow, gainStock } from "./gains.ts";
import { oddsOf, testSkill } from "./skill-test.ts";
import { requireHealing, restoreStamina } from "./stamina.ts";

/** The slug of the rune on a monolith. The GM's own runes are as likely as the stock ones. */
export function rollRune(play: Play): string {
  const runes = catalogOf(play.campaign).filter(({ type }) => type === "rune");
  return pickOne(play.dice, runes).slug;
}

export function takeRubbing(play: Play, character: Character, slug: string): void {
  const spec = itemFor(play.campaign, slug);
  if (spec.type !== "rune") refuse({ reason: "notARune" });
  gainItem(play, character, { ...spec, memorised: false });
  flagOverflow(play, character);
}

export function heldRune(holder: Creature, id: Id): Item<"rune"> {
  const rune = heldItem(holder, id);
  return rune.type === "rune" ? rune : refuse({ reason: "notARune" });
}

/** A failed try loses the rubbing, so one that cannot succeed is forbidden. */
export function memoriseRune(play: Play, { who, item }: { who: Id; item: Id }): void {
  const character = characterOf(play.campaign, who);
  const rune = heldRune(character, item);
  if (rune.memorised) refuse({ reason: "alreadyMemorised", item });
  if (oddsOf(play.campaign, character, "read-runes").pips === 0)
    forbid(play, { reason: "cannotReadRunes", who });
  requireNoFight(play, [who]);
  if (!testSkill(play, character, "read-runes")) return void loseItem(play, character, item);
  rune.memorised = true;
  play.emit({ type: "runeMemorised", who, item });
}

/** What casting costs: the rubbing, or from memory 1 Stamina, never the last. */
export function spendRune(play: Play, caster: Creature, item: Id): Item<"rune"> {
  const rune = heldRune(caster, item);
  if (rune.memorised && caster.stamina.value <= 1) forbid(play, { reason: "tooWearyToCast", who: caster.id });
  play.emit({ type: "runeRead", who: caster.id, item, memorised: rune.memorised });
  if (rune.memorised) caster.stamina.value = Math.max(0, caster.stamina.value - 1);
  else caster.items = caster.items.filter(({ id }) => id !== item);
  return rune;
}

export interface Reading {
  who: Id;
  item: Id;
  /** Whom a healing rune heals, if not the reader. */
  on?: Id | undefined;
  /** What a creating rune makes. */
  good?: GoodKind | undefined;
}

/** Casts a rune outside a fight. With no foe to strike, harm is rolled and left to the table. */
export function readRune(play: Play, { who, item, on = who, good }: Reading): void {
  const caster = characterOf(play.campaign, who);
  const { effect } = heldRune(caster, item);
  requireNoFight(play, [who, on]);
  requireTogether(play, [who, on]);
  if (effect === "heal") requireHealing(play, characterOf(play.campaign, on));
  const { dice, amount } = spendRune(play, caster, item);
  const roll = rollSum(play.dice, dice);
  const total = roll.total + amount;
  play.emit({ type: "runeTookEffect", effect, roll: { ...roll, total } });
  if (effect === "heal") restoreStamina(play, characterOf(play.campaign, on), total);
  if (effect === "create") gainStock(play, caster, good ?? refuse({ reason: "chooseAGood" }), total);
}
