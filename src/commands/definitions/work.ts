import * as v from "valibot";
import { ASKING_SKILLS, askForNews } from "../../rules/work/asking.ts";
import { rollJob, rollRumor } from "../../rules/work/by-the-gm.ts";
import { askTheWay } from "../../rules/work/directions.ts";
import { id, nothing } from "./args.ts";
import { command } from "./command.ts";
import { byGM, gmOnly, partyMember } from "./permissions.ts";

const rolling = { ...byGM, args: v.object({ settlement: v.optional(id) }), card: "gm" } as const;

export const WORK_COMMANDS = {
  askForNews: command({
    args: v.object({
      settlement: id,
      test: v.optional(v.object({ who: id, skill: v.picklist(ASKING_SKILLS) })),
    }),
    may: (sender, { test }, campaign) =>
      partyMember(sender, {}, campaign) && (!test || sender.owns(test.who)),
    // What is heard is known to the whole party, so a private card would hide nothing.
    card: "public",
    rule: askForNews,
  }),
  askTheWay: command({ args: nothing, may: gmOnly, depends: ["place"], card: "public", rule: askTheWay }),
  rollJob: command({ ...rolling, rule: rollJob }),
  rollRumor: command({ ...rolling, rule: rollRumor }),
};
