import * as v from "valibot";
import { SKILLS } from "../../rules/character/skills.ts";
import { ownerOfWho } from "../permissions.ts";

export const own = { may: ownerOfWho, scope: "own" } as const;

export const skill = v.picklist(SKILLS);
