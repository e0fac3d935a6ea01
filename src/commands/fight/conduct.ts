import * as v from "valibot";
import type { Id } from "../../rules/actor.ts";
import type { Campaign } from "../../rules/campaign.ts";
import { CONDITIONS } from "../../rules/combat/combatant.ts";
import * as conduct from "../../rules/combat/live/conduct.ts";
import { clearFight } from "../../rules/combat/live/deploying.ts";
import { setCondition, setHidden } from "../../rules/combat/live/overrides.ts";
import { previousRound, previousTurn } from "../../rules/combat/live/stepping-back.ts";
import { roundOf, type RoundView } from "../../rules/combat/view/round.ts";
import type { Rule } from "../../rules/play.ts";
import { id, nothing } from "../args.ts";
import { command } from "../define.ts";
import { gmOnly, owns, partyMember } from "../permissions.ts";
import { side } from "./args.ts";
import { autopilot, thenEnemies } from "./autopilot.ts";

const byGM = (rule: Rule<object>) => command({ args: nothing, may: gmOnly, rule });

/** A player may move the fight on if only their own would pass. With no fight, the rule says so. */
function passing(whom: (round: RoundView) => Id[], rule: Rule<object>) {
  const may = (user: User.Implementation, _args: object, campaign: Campaign): boolean =>
    !campaign.fight || whom(roundOf(campaign)).every((who) => owns(user, who));
  return command({ args: nothing, may, rule: thenEnemies(rule) });
}

export const CONDUCT_COMMANDS = {
  startFight: byGM(thenEnemies(conduct.startFight)),
  nextTurn: passing(({ marker }) => (marker === null ? [] : [marker]), conduct.nextTurn),
  nextStep: passing(({ acting }) => acting, conduct.nextStep),
  nextRound: passing(({ unspent }) => unspent, conduct.nextRound),
  previousTurn: byGM(previousTurn),
  previousRound: byGM(previousRound),
  fightOn: byGM(conduct.fightOn),
  reviewFight: command({ args: nothing, may: gmOnly, quiet: true, rule: conduct.reviewFight }),
  clearFight: byGM(clearFight),
  runEnemies: command({
    args: v.optional(v.object({ party: v.optional(v.boolean()) }), {}),
    may: gmOnly,
    rule: autopilot,
  }),
  retreat: command({
    args: v.optional(v.object({ side: v.optional(side, "players") }), {}),
    may: (user, args, campaign) => args.side === "players" && partyMember(user, args, campaign),
    rule: conduct.retreat,
  }),
  endFight: command({ args: v.object({ winner: v.nullable(side) }), may: gmOnly, rule: conduct.endFight }),
  setSurprise: command({
    args: v.object({ surprise: v.boolean() }),
    may: gmOnly,
    card: (events) => (events.length > 1 ? "asked" : "gm"),
    rule: conduct.setSurprise,
  }),
  setHidden: command({
    args: v.object({ who: id, hidden: v.boolean() }),
    may: gmOnly,
    card: "gm",
    rule: setHidden,
  }),
  setCondition: command({
    args: v.object({ who: id, condition: v.picklist(CONDITIONS), on: v.boolean() }),
    may: gmOnly,
    rule: setCondition,
  }),
};
