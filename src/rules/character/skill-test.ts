import type { Item } from "../items/item.ts";
import type { Play } from "../play.ts";
import type { Character } from "./character.ts";
import { NEEDS_TRAINING, type Skill } from "./skills.ts";

/** The X of "Xin6". */
export function pipsFor(rank: number, equipped: boolean, skill?: Skill): number {
  if (rank === 0 && skill && NEEDS_TRAINING.includes(skill)) return 0;
  return Math.max(0, Math.min(6, rank + Number(equipped)));
}

/** The item chosen for a skill, while it is still carried. */
export function equipmentFor(character: Character, skill: Skill): Item | undefined {
  return character.items.find(({ id }) => id === character.skills[skill].item);
}

export function pipsOf(character: Character, skill: Skill): number {
  return pipsFor(character.skills[skill].rank, equipmentFor(character, skill) !== undefined, skill);
}

/** Roll the pips or under. With none, or all six, there is nothing to roll for. */
export function testSkill(play: Play, character: Character, skill: Skill): boolean {
  const pips = pipsOf(character, skill);
  const die = pips === 0 || pips === 6 ? null : play.dice.d6();
  const passed = die === null ? pips === 6 : die <= pips;
  const { rank } = character.skills[skill];
  const item = equipmentFor(character, skill)?.id ?? null;
  play.emit({ type: "tested", who: character.id, skill, rank, item, pips, die, passed });
  return passed;
}
