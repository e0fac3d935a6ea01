import type { Character } from "../campaign/character.ts";
import { storyMoment } from "../campaign/chronicle.ts";
import type { Play } from "../core/play.ts";
import { itemsOfType } from "../items/item.ts";
import type { Deed } from "./catalog.ts";
import { markedOn, stepsLeft } from "./progress.ts";

/** Counts something toward one step, unless it is done, or the same `thing` has counted already. */
export function markStep(play: Play, character: Character, key: string, thing: string, amount: number): void {
  const { ambition, id: who } = character;
  const step = ambition?.steps[key];
  if (!ambition || !step || thing in step.marks || markedOn(step) >= step.count) return;
  const { goal, count, text } = step;
  step.marks[thing] = { ...storyMoment(play.campaign), amount };
  if (markedOn(step) < count) return;
  const left = stepsLeft(play.campaign, character, ambition);
  play.emit({ type: "ambitionStepDone", who, key, goal, count, text, left });
}

/** Counts a deed toward each step that asks for it. With no `thing`, every such deed counts. */
export function markDeed(play: Play, character: Character, deed: Deed, thing?: string, amount = 1): void {
  for (const [key, { goal }] of Object.entries(character.ambition?.steps ?? {})) {
    if (goal === deed) markStep(play, character, key, thing ?? play.newId(), amount);
  }
}

/** A rune counts once it has been held, even if it is read afterwards. */
export function markRunes(play: Play, character: Character): void {
  // A dot would split the path that the mark is saved at.
  for (const { slug } of itemsOfType(character, "rune"))
    markDeed(play, character, "runes", `rune-${slug.replaceAll(".", "-")}`);
}
