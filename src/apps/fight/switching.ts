import type { Result } from "../../commands/engine/request.ts";
import { knownCampaign } from "../../commands/known.ts";
import type { ArgsOf, CommandName } from "../../commands/send.ts";
import { lookAtFight } from "../../commands/viewed-fight.ts";
import { combatsOn } from "../../documents/combat.ts";
import { viewScene } from "../../platform/canvas.ts";
import { focusedOn } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import { momentOf, type Moment } from "../../rules/day/moment.ts";
import { tellWatchers } from "../base/campaign-watch.ts";
import { perform } from "../perform.ts";

export function momentIn(fight: Id): Moment {
  return momentOf(focusedOn(knownCampaign(), { fight }));
}

/** Sends a command about one fight, whichever is in view. */
export function performIn<Name extends CommandName>(
  fight: Id,
  name: Name,
  args: ArgsOf<Name>,
): Promise<Result> {
  return perform(name, args, false, momentIn(fight));
}

/** Puts a fight in this user's tracker, board and aftermath window. */
export function showFight(fight: Id): void {
  lookAtFight(fight);
  tellWatchers();
}

/** Also goes to its scene. A GM makes it Foundry's active Combat, which is the one that modules follow. */
export async function switchTo(fight: Id): Promise<void> {
  const combat = game.combats.get(fight);
  if (!combat) return;
  const { stage } = combat;
  showFight(fight);
  await viewScene(stage);
  // A module may show everyone the active Combat, wherever it is.
  const isSecret = combat.isPrepared && combatsOn(stage).length < 2;
  if (game.user.isGM && !combat.active && !isSecret) await combat.activate();
}
