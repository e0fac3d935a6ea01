import { characterOf, type Campaign } from "../../campaign/campaign.ts";
import type { Character } from "../../campaign/character.ts";
import { startedFightWith } from "../../campaign/fight.ts";
import { companionsOf } from "../../campaign/party.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import { isHurt, restoreStamina } from "../../character/stamina.ts";
import { choicesOf, type SkillEffect } from "../skill-effect.ts";

function hurtAround(campaign: Campaign, healer: Character): string[] {
  return companionsOf(campaign, healer)
    .filter(isHurt)
    .map(({ id }) => id);
}

/** A healer who has kept out of a fight cannot reach into it. */
function patientsOf(campaign: Campaign, healer: Character): string[] {
  const isFighting = (who: string): boolean => startedFightWith(campaign, who) !== undefined;
  return hurtAround(campaign, healer).filter((who) => isFighting(healer.id) || !isFighting(who));
}

export const apothecary: SkillEffect = {
  daily: "apothecary",
  barred(campaign, healer) {
    if (hurtAround(campaign, healer).length === 0) return { reason: "nobodyHurt" };
    if (patientsOf(campaign, healer).length === 0) return { reason: "fightUnfinished" };
    return whereabouts(campaign).haunted ? { reason: "trollsAllowNoRest" } : undefined;
  },
  passed: {
    choices: (campaign, healer) => choicesOf("patient", patientsOf(campaign, healer)),
    times: ({ rank }) => 1 + rank,
    apply: (play, _healer, patient) => restoreStamina(play, characterOf(play.campaign, patient), 1),
  },
};
