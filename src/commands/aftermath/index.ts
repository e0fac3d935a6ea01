import * as v from "valibot";
import { flag } from "../../rules/arguments.ts";
import { applyAftermath } from "../../rules/combat/aftermath/apply.ts";
import { decideLot, revealAftermath } from "../../rules/combat/aftermath/deciding.ts";
import { rollAftermath, setTreasure } from "../../rules/combat/aftermath/rolling.ts";
import { LOTS } from "../../rules/combat/aftermath/verdicts.ts";
import { combatantOf } from "../../rules/combat/fight.ts";
import { TREASURE_TIERS } from "../../rules/debt/treasure.ts";
import { runChase, splitUp } from "../../rules/house-rules/chase-turns.ts";
import { fall } from "../../rules/house-rules/falling.ts";
import { id, name, nothing } from "../args.ts";
import { command } from "../define.ts";
import { gmOnly, ownerOfWho, partyMember } from "../permissions.ts";
import { mayApply, mayDecide } from "./rights.ts";

const MOST_HOARDS = 20;

const together = { may: partyMember, args: nothing };

export const AFTERMATH_COMMANDS = {
  rollAftermath: command({ ...together, rule: rollAftermath }),
  splitUp: command({ ...together, rule: splitUp }),
  runChase: command({ may: partyMember, args: v.object({ rollItOut: flag }), rule: runChase }),
  decideLot: command({
    args: v.object({
      who: id,
      lot: v.optional(v.picklist(LOTS)),
      pack: v.optional(name),
      carrier: v.optional(id),
    }),
    may: (user, { who }, campaign) => mayDecide(user, who, campaign),
    card: (events, campaign) =>
      events.some((event) => event.type === "lotChosen" && combatantOf(campaign, event.who)?.hidden)
        ? "gm"
        : "asked",
    rule: decideLot,
  }),
  setTreasure: command({
    args: v.object({ tiers: v.pipe(v.array(v.picklist(TREASURE_TIERS)), v.maxLength(MOST_HOARDS)) }),
    may: gmOnly,
    card: "gm",
    rule: setTreasure,
  }),
  revealAftermath: command({ args: nothing, may: gmOnly, card: "public", rule: revealAftermath }),
  applyAftermath: command({
    args: nothing,
    may: (user, _args, campaign) => mayApply(user, campaign),
    rule: applyAftermath,
  }),
  fall: command({
    args: v.object({ who: id, metres: v.pipe(v.number(), v.finite(), v.minValue(0)) }),
    may: ownerOfWho,
    rule: fall,
  }),
};
