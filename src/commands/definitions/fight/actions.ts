import * as v from "valibot";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { combatantOf } from "../../../rules/campaign/fight.ts";
import * as actions from "../../../rules/combat/live/actions.ts";
import { breakShield, takeBlow, waiveBlow } from "../../../rules/combat/live/choices.ts";
import { deploy } from "../../../rules/combat/live/deploying.ts";
import { place } from "../../../rules/combat/live/overrides.ts";
import { runOne } from "../../../rules/combat/live/run.ts";
import { castRune } from "../../../rules/combat/live/runes.ts";
import { setTrap } from "../../../rules/combat/live/traps.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { at, field, good, id, IN_ROUND, side } from "../args.ts";
import { command, type CommandRule, type Scope } from "../command.ts";
import { gmOnly, ownerOfWho } from "../permissions.ts";
import { thenEnemies } from "./autopilot.ts";

const Who = v.object({ who: id });

const Answer = v.object({ who: id, by: v.optional(id) });

const Aimed = v.object({ who: id, target: id });

/** Something that a fighter's owner does in the fight. */
function action<Schema extends v.GenericSchema<unknown, { who: Id }>>(
  args: Schema,
  rule: CommandRule<v.InferOutput<Schema>>,
  scope: (args: { who: Id }, campaign: Campaign) => Scope = () => "shared",
) {
  return command({ args, may: ownerOfWho, scope, depends: IN_ROUND, rule: thenEnemies(rule) });
}

function ownUnlessFighting({ who }: { who: Id }, campaign: Campaign): Scope {
  return combatantOf(campaign, who) ? "shared" : "own";
}

export const ACTION_COMMANDS = {
  strike: action(
    v.object({
      who: id,
      target: id,
      also: v.optional(id),
      weapon: v.nullish(id),
      how: v.optional(v.picklist(["strike", "throw", "charge"])),
      field: v.optional(field),
    }),
    actions.strike,
  ),
  rollWeapon: command({
    args: v.object({ who: id, weapon: v.nullable(id) }),
    may: ownerOfWho,
    scope: "card",
    depends: [],
    rule: actions.rollWeapon,
  }),
  readyWeapon: action(v.object({ who: id, weapon: id }), actions.ready, ownUnlessFighting),
  castRune: action(
    v.object({
      who: id,
      item: id,
      field: v.optional(field),
      target: v.optional(id),
      good: v.optional(good),
    }),
    castRune,
    ownUnlessFighting,
  ),
  standUp: action(Who, actions.stand),
  pass: action(Who, actions.pass),
  dismount: action(Who, actions.dismount),
  drain: action(Aimed, actions.drain),
  rampage: action(v.object({ who: id, target: v.optional(id) }), actions.rampage),
  setTrap: command({ ...action(Aimed, setTrap), inViewedFight: true }),
  runOne: action(Who, runOne),
  breakShield: action(Answer, breakShield),
  takeBlow: action(Answer, takeBlow),
  waiveBlow: command({ args: Answer, may: gmOnly, depends: IN_ROUND, rule: thenEnemies(waiveBlow) }),
};

export const MOVING_COMMANDS = {
  deploy: command({
    args: v.object({ who: id, field: v.optional(field), mounted: v.optional(v.boolean()), at }),
    may: ownerOfWho,
    depends: ["fight"],
    inViewedFight: true,
    rule: deploy,
  }),
  changeField: command({
    args: v.object({ who: id, field, at }),
    may: ownerOfWho,
    depends: IN_ROUND,
    rule: thenEnemies(actions.move),
  }),
  placeFighter: command({
    args: v.object({ who: id, field, side: v.optional(side), across: v.optional(v.boolean()), at }),
    may: gmOnly,
    depends: ["fight"],
    inViewedFight: true,
    rule: place,
  }),
};
