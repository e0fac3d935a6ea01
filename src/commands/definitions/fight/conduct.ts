import * as v from "valibot";
import { fightIn } from "../../../rules/campaign/campaign.ts";
import { CONDITIONS } from "../../../rules/campaign/combatant.ts";
import * as conduct from "../../../rules/combat/live/conduct.ts";
import { setCondition, setHidden } from "../../../rules/combat/live/overrides.ts";
import { previousRound, previousTurn } from "../../../rules/combat/live/stepping-back.ts";
import { roundOf, type RoundView } from "../../../rules/combat/view/round.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { snapshot, type Rule } from "../../../rules/core/play.ts";
import type { MomentPart } from "../../../rules/day/moment.ts";
import { id, IN_ROUND, nothing, ON_TURN, side } from "../args.ts";
import { command, knownToSender, type CommandRule } from "../command.ts";
import { byGM, gmOnly } from "../permissions.ts";
import { autopilot, thenEnemies } from "./autopilot.ts";
import { partyOrAlly } from "./rights.ts";

const conducting = (depends: readonly MomentPart[], rule: CommandRule<object>) =>
  command({ args: nothing, may: gmOnly, depends, rule });

/** A player may move the fight on if only their own would pass. With no fight, the rule says so. */
function passing(
  depends: readonly MomentPart[],
  whom: (round: RoundView) => Id[],
  rule: Rule<conduct.Passing>,
) {
  return command({
    args: nothing,
    depends,
    may(sender, _args, campaign) {
      const known = knownToSender(sender, campaign);
      return !fightIn(known) || whom(roundOf(known)).every((who) => sender.owns(who));
    },
    rule: thenEnemies((play, _args, { sender }) => {
      const known = fightIn(knownToSender(sender, snapshot(play.campaign)))?.combatants ?? {};
      rule(play, { among: Object.values(known).map(({ creature }) => creature) });
    }),
  });
}

export const CONDUCT_COMMANDS = {
  startFight: conducting(IN_ROUND, thenEnemies(conduct.startFight)),
  nextTurn: passing(ON_TURN, ({ marker }) => (marker === null ? [] : [marker]), conduct.nextTurn),
  nextStep: passing(ON_TURN, ({ acting }) => acting, conduct.nextStep),
  nextRound: passing(IN_ROUND, ({ unspent }) => unspent, conduct.nextRound),
  previousTurn: conducting(ON_TURN, previousTurn),
  previousRound: conducting(IN_ROUND, previousRound),
  fightOn: conducting(["fight"], conduct.fightOn),
  reviewFight: command({ ...byGM, args: nothing, quiet: true, rule: conduct.reviewFight }),
  runEnemies: command({
    args: v.optional(v.object({ party: v.optional(v.boolean()) }), {}),
    may: gmOnly,
    depends: ON_TURN,
    rule: autopilot,
  }),
  retreat: command({
    args: v.optional(v.object({ side: v.optional(side, "players"), on: v.optional(v.boolean()) }), {}),
    may: (sender, args, campaign) => args.side === "players" && partyOrAlly(sender, args, campaign),
    depends: IN_ROUND,
    rule: conduct.retreat,
  }),
  endFight: command({
    args: v.object({ winner: v.nullable(side) }),
    may: gmOnly,
    depends: ["fight"],
    rule: conduct.endFight,
  }),
  setSurprise: command({
    args: v.object({ surprise: v.boolean() }),
    may: gmOnly,
    depends: ["fight"],
    card: (events) => (events.length > 1 ? "asked" : "gm"),
    rule: conduct.setSurprise,
  }),
  setHidden: command({
    args: v.object({ who: id, hidden: v.boolean() }),
    may: gmOnly,
    depends: ["fight"],
    // Hiding the last who had yet to act ends the round, which everyone is told.
    card: (events) => (events.length > 1 ? "asked" : "gm"),
    rule: setHidden,
  }),
  setCondition: command({
    args: v.object({ who: id, condition: v.picklist(CONDITIONS), on: v.boolean() }),
    may: gmOnly,
    depends: ["fight"],
    rule: setCondition,
  }),
};
