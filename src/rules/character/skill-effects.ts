import { etiquette } from "../trade/etiquette.ts";
import { apothecary } from "./effects/apothecary.ts";
import { bribe } from "./effects/bribe.ts";
import { counterfeit } from "./effects/counterfeit.ts";
import { forage, identifyPlants, poisons, trap } from "./effects/gathering.ts";
import { pickpocket } from "./effects/pickpocket.ts";
import { readRunes } from "./effects/read-runes.ts";
import type { SkillEffect } from "./skill-effect.ts";
import type { Skill } from "./skills.ts";

/** A function, because effects and the rules that use this table import one another. */
export function effectOf(skill: Skill): SkillEffect | undefined {
  const effects: Partial<Record<Skill, SkillEffect>> = {
    apothecary,
    bribe,
    counterfeit,
    etiquette,
    forage,
    "identify-plants": identifyPlants,
    pickpocket,
    poisons,
    "read-runes": readRunes,
    trap,
  };
  return effects[skill];
}
