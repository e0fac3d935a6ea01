import { etiquette } from "../trade/etiquette.ts";
import { befriendAnimal } from "../world/skills/befriend-animal.ts";
import { haruspicy } from "../world/skills/haruspicy.ts";
import { orientation } from "../world/skills/orientation.ts";
import { ride } from "../world/skills/ride.ts";
import { astronomy, sixthSense, track } from "../world/skills/seeking.ts";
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
    astronomy,
    "befriend-animal": befriendAnimal,
    bribe,
    counterfeit,
    etiquette,
    forage,
    haruspicy,
    "identify-plants": identifyPlants,
    orientation,
    pickpocket,
    poisons,
    "read-runes": readRunes,
    ride,
    "sixth-sense": sixthSense,
    track,
    trap,
  };
  return effects[skill];
}
