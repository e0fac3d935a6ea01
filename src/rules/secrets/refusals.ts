import { intersection } from "es-toolkit";
import { applyRule } from "../apply-rule.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { seededDice } from "../core/dice.ts";
import type { Refusal } from "../core/events.ts";
import type { Rule } from "../core/play.ts";
import { stringsIn } from "../core/records.ts";
import { unknownActors } from "./actors.ts";
import { knownTo } from "./gate.ts";
import type { Viewer } from "./viewer.ts";

/** What a player asked for, and what came of it in the whole campaign. */
export interface Asked<Choice> {
  campaign: Campaign;
  rule: Rule<Choice>;
  choice: Choice;
  faces: readonly number[];
  refused: Refusal | undefined;
}

/** Tries it again in the known campaign, with the same dice for as long as they last. */
function refusalIn<Choice>(known: Campaign, { rule, choice, faces }: Asked<Choice>): Refusal | undefined {
  const [rolled, spare] = [[...faces], seededDice(0)];
  const dice = { d6: () => rolled.shift() ?? spare.d6() };
  let ids = 0;
  return applyRule(known, rule, choice, { dice, overruled: false, newId: () => `trial${++ids}` }).refused;
}

/**
 * Why a player may not do this, in terms of what they know. They cannot act on someone whom they do not know
 * of. Where only a secret is in the way, they are told no more than to ask the GM.
 */
export function refusalFor<Choice>(asked: Asked<Choice>, viewer: Viewer): Refusal | undefined {
  const { campaign, choice, refused } = asked;
  const { characters, foes, people, settlements } = campaign;
  // Most commands name only the sender's own character, and then there is no need to work out what they know.
  const others = stringsIn(choice).filter((name) =>
    Object.hasOwn(characters, name)
      ? !viewer.owns(name)
      : [foes, people, settlements].some((actors) => Object.hasOwn(actors, name)),
  );
  if (!refused && others.length === 0) return undefined;
  const known = knownTo(campaign, viewer);
  if (!refused && intersection(others, unknownActors(campaign, known)).length === 0) return undefined;
  return refusalIn(known, asked) ?? { reason: "waitForGM" };
}
