import { runEnemies } from "../../rules/combat/live/run.ts";
import { roundOf } from "../../rules/combat/view/round.ts";
import type { Rule } from "../../rules/play.ts";
import { fightSetting } from "./settings.ts";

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
