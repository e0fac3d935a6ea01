import * as v from "valibot";
import { SKILLS } from "../../rules/character/skills.ts";

export const skill = v.picklist(SKILLS);
