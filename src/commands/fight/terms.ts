import * as v from "valibot";
import { FIELDS, SIDES } from "../../rules/combat/fields.ts";
import { runEnemies } from "../../rules/combat/live/run.ts";
import { roundOf } from "../../rules/combat/view/round.ts";
import { hiddenIn } from "../../rules/combat/view/secrets.ts";
import type { Id } from "../../rules/actor.ts";
import type { Rule } from "../../rules/play.ts";
import { ownerOfWho, type Permission } from "../permissions.ts";
import { stringsIn } from "../strings-in.ts";
import { fightSetting } from "./settings.ts";

export const field = v.picklist(FIELDS);

export const side = v.picklist(SIDES);

const pixel = v.pipe(v.number(), v.finite(), v.transform(Math.round));

/** Where a dragged token was let go. */
export const at = v.optional(v.object({ x: pixel, y: pixel }));

export const nothing = v.optional(v.object({}), {});

/** A player acts for their own, and never upon someone whom they cannot see. */
export const ownerActing: Permission<{ who: Id }> = (user, args, campaign) => {
  const unseen = hiddenIn(campaign).filter((who) => who !== args.who);
  return ownerOfWho(user, args, campaign) && !stringsIn(args).some((named) => unseen.includes(named));
};

export const autopilot: Rule<{ party?: boolean | undefined }> = (play, { party = false }) => {
  play.emit({ type: "autopilotRan", party });
  runEnemies(play, { party });
};

/** For a solo player, the enemies answer within the same command: one card, and one undo. */
export function thenEnemies<Choice>(rule: Rule<Choice>): Rule<Choice> {
  return (play, choice) => {
    rule(play, choice);
    const open = play.campaign.fight?.outcome === null;
    if (fightSetting("autoRunEnemies") && open && roundOf(play.campaign).enemiesCanRun) autopilot(play, {});
  };
}
