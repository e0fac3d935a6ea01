import type { Campaign } from "../../campaign.ts";
import type { SkillEffect } from "../../character/skill-effect.ts";
import { isFoughtOver, type Encounter } from "../encounter.ts";
import { putToParty } from "../encounters/meeting.ts";
import { winOver } from "../encounters/talk.ts";
import { whereabouts } from "../whereabouts.ts";

function predatorsMet(campaign: Campaign): Encounter | undefined {
  return campaign.atlas.encounters.find(
    (met) => met.kind === "predators" && !met.tried && !isFoughtOver(campaign, met),
  );
}

/** With predators before the party it is its one test against them. Otherwise it calms what is about. */
export const befriendAnimal: SkillEffect = {
  barred(campaign) {
    const met = campaign.atlas.encounters.some(({ kind }) => kind === "predators");
    if (met) return predatorsMet(campaign) ? undefined : { reason: "choiceClosed" };
    return whereabouts(campaign).barren ? { reason: "noAnimalsHere" } : undefined;
  },
  passed: {
    apply(play, { id, name }) {
      const predators = predatorsMet(play.campaign);
      if (predators) winOver(play, predators, name);
      else play.emit({ type: "animalsCalmed", who: id });
    },
  },
  failed: {
    apply(play) {
      const predators = predatorsMet(play.campaign);
      if (!predators) return;
      predators.tried = true;
      putToParty(play, predators);
    },
  },
};
