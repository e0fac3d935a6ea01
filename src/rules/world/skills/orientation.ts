import type { SkillEffect } from "../../character/skill-effect.ts";
import { goAstray } from "../travel/getting-lost.ts";

/** On the atlas, a step tests it whenever the party is lost. This is for a table with a map of its own. */
export const orientation: SkillEffect = {
  barred: ({ atlas }) => (atlas.at ? { reason: "notLost" } : undefined),
  passed: { apply: (play, { id }) => play.emit({ type: "wayFound", who: id }) },
  failed: { apply: (play) => void goAstray(play) },
};
