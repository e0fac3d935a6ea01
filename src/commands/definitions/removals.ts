import * as v from "valibot";
import * as rules from "../../rules/keeping/removal.ts";
import { id, nothing } from "./args.ts";
import { command } from "./command.ts";
import { byGM } from "./permissions.ts";

/** What takes the place of Foundry's own Delete, where that would destroy campaign data. */
export const REMOVAL_COMMANDS = {
  removeSettlement: command({ ...byGM, args: v.object({ settlement: id }), rule: rules.removeSettlement }),
  removeCharacter: command({ ...byGM, args: v.object({ who: id }), rule: rules.removeCharacter }),
  removeParty: command({
    ...byGM,
    args: v.optional(v.object({ party: v.optional(id) }), {}),
    rule: rules.removeParty,
  }),
  clearAtlas: command({ ...byGM, args: nothing, rule: rules.clearAtlas }),
  clearCalendar: command({ ...byGM, args: nothing, rule: rules.clearCalendar }),
  clearRecords: command({ ...byGM, args: nothing, rule: rules.clearRecords }),
  clearChronicle: command({ ...byGM, args: nothing, rule: rules.clearChronicle }),
};
