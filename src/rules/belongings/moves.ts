import { requireNoFight } from "../campaign/busy.ts";
import { characterOf, creatureOf } from "../campaign/campaign.ts";
import { combatantOf, isFightingNow } from "../campaign/fight.ts";
import { isFoe } from "../campaign/foe.ts";
import type { Skill } from "../campaign/skills.ts";
import { requireTogether } from "../campaign/together.ts";
import { startingFields } from "../combat/arming.ts";
import { requireUnthrown, spendAction } from "../combat/live/turns.ts";
import type { Creature, Id } from "../core/actor.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { STEPS, type Step } from "../core/steps.ts";
import { armorWorn, weaponInHand } from "../items/arms.ts";
import type { ItemSpec } from "../items/item.ts";
import { isMemorized } from "../items/runes.ts";
import { gainItem, heldItem, loseItem, removeItem, requireRoom, takesSlot } from "../items/slots.ts";

/** Foes have no Slots to fill. */
function requireRoomFor(play: Play, who: Id, item: ItemSpec): void {
  if (!takesSlot(item)) refuse({ reason: "takesNoSlot" });
  const character = play.campaign.characters[who];
  if (character) requireRoom(play, character);
}

/** The suit in the earliest Slot is worn, so moving any item may amount to putting one on. */
function mindingArmor(play: Play, holder: Creature, move: () => void): void {
  const before = armorWorn(holder)?.id;
  move();
  const after = armorWorn(holder)?.id;
  if (after && after !== before) requireTimeToDress(play, holder);
}

export function takeItem(play: Play, { who, spec }: { who: Id; spec: ItemSpec }): void {
  requireRoomFor(play, who, spec);
  gainItem(play, creatureOf(play.campaign, who), spec);
}

export function dropItem(play: Play, { who, item }: { who: Id; item: Id }): void {
  const holder = creatureOf(play.campaign, who);
  if (isMemorized(heldItem(holder, item))) forbid(play, { reason: "carvedInMind", item });
  if (isFoe(holder)) return void loseItem(play, holder, item);
  const wasInHand = weaponInHand(holder)?.id === item;
  mindingArmor(play, holder, () => loseItem(play, holder, item));
  // The next weapon would come to hand without the action that readies it.
  if (wasInHand && weaponInHand(holder) && isFightingNow(play.campaign, who)) requireNoFight(play, [who]);
}

/** What a foe hands over is the GM's doing, such as loot, and costs it no action. */
export function giveItem(play: Play, { who, item, to }: { who: Id; item: Id; to: Id }): void {
  const [giver, taker] = [creatureOf(play.campaign, who), creatureOf(play.campaign, to)];
  const handOver = (): void => {
    const given = removeItem(giver, item);
    if (isMemorized(given)) forbid(play, { reason: "carvedInMind", item });
    requireRoomFor(play, to, given);
    // Tokens of one foe carry items with the same ids, so the taker's copy gets its own.
    const id = play.newId();
    taker.items.push({ ...given, id });
    play.emit({ type: "handedOver", who, to, item: id });
  };
  if (isFoe(giver)) return handOver();
  requireTogether(play, [who, to]);
  mindingArmor(play, giver, () => mindingArmor(play, taker, handOver));
  requireUnthrown(play.campaign, who, item);
  spendAction(play, who);
}

/** Moves an item into the Slot of `onto`, or with null into the last one. */
export function arrangeItem(play: Play, { who, item, onto }: { who: Id; item: Id; onto: Id | null }): void {
  const holder = creatureOf(play.campaign, who);
  const weapon = weaponInHand(holder);
  const place = onto === null ? holder.items.length : holder.items.indexOf(heldItem(holder, onto));
  mindingArmor(play, holder, () => holder.items.splice(place, 0, removeItem(holder, item)));
  // Until one is readied, the earliest Slot decides what is held too.
  if (weapon && weaponInHand(holder)?.id !== weapon.id && isFightingNow(play.campaign, who))
    holder.readied = weapon.id;
}

/** Moves an item one Slot from wherever it is by then. Up is towards the first. */
export function shiftItem(play: Play, { who, item, step }: { who: Id; item: Id; step: Step }): void {
  const holder = creatureOf(play.campaign, who);
  const carried = holder.items.filter(takesSlot);
  const neighbor = carried[carried.indexOf(heldItem(holder, item)) - STEPS[step]];
  if (neighbor) arrangeItem(play, { who, item, onto: neighbor.id });
}

/** Armor can be changed until the fight starts, but not for a suit that could not start where its wearer stands. */
function requireTimeToDress(play: Play, creature: Creature): void {
  const who = creature.id;
  requireNoFight(play, [who]);
  const combatant = combatantOf(play.campaign, who);
  if (!combatant) return;
  const allowed = startingFields(creature, combatant.mounted);
  if (!allowed.includes(combatant.field)) forbid(play, { reason: "startsOnlyIn", who, field: [...allowed] });
}

/** Names the one carried item that helps with a skill, or with null, none. */
export function equipSkill(
  play: Play,
  { who, skill, item }: { who: Id; skill: Skill; item: Id | null },
): void {
  const character = characterOf(play.campaign, who);
  if (item !== null && !takesSlot(heldItem(character, item))) refuse({ reason: "takesNoSlot" });
  character.skills[skill].item = item ?? "";
}
