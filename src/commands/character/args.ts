import { idAmong } from "../../rules/arguments.ts";
import { SKILLS } from "../../rules/character/skills.ts";

export const skill = idAmong(SKILLS);
