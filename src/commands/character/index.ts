import * as v from "valibot";
import { equipSkill } from "../../rules/character/equipment.ts";
import { setRank } from "../../rules/character/points.ts";
import { SKILLS } from "../../rules/character/skills.ts";
import { useSkill } from "../../rules/character/use-skill.ts";
import { takeVocation } from "../../rules/character/vocation.ts";
import { id } from "../args.ts";
import { command } from "../define.ts";
import { loadSpec } from "../items/load.ts";
import { ownerOfWho } from "../permissions.ts";

const own = { may: ownerOfWho, scope: "own" } as const;

const skill = v.picklist(SKILLS);

export const CHARACTER_COMMANDS = {
  useSkill: command({ ...own, args: v.object({ who: id, skill }), rule: useSkill }),
  setRank: command({ ...own, args: v.object({ who: id, skill, rank: v.number() }), rule: setRank }),
  equipSkill: command({ ...own, args: v.object({ who: id, skill, item: v.nullable(id) }), rule: equipSkill }),
  takeVocation: command({
    ...own,
    args: v.object({ who: id, uuid: v.string() }),
    load: async ({ who, uuid }, { sender }) => ({ who, spec: await loadSpec(uuid, sender) }),
    rule: takeVocation,
  }),
};
