import { apothecary } from "./effects/apothecary.ts";
import { counterfeit } from "./effects/counterfeit.ts";
import type { SkillEffect } from "./skill-effect.ts";
import type { Skill } from "./skills.ts";

/** A function, because effects and the rules that use this table import one another. */
export function effectOf(skill: Skill): SkillEffect | undefined {
  const effects: Partial<Record<Skill, SkillEffect>> = {
    apothecary,
    counterfeit,
  };
  return effects[skill];
}
