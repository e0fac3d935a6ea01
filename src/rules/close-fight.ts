import { applyRule } from "./apply-rule.ts";
import { focusedOn, type Campaign } from "./campaign/campaign.ts";
import { closeFight } from "./campaign/fight.ts";
import { asParty } from "./campaign/focus.ts";
import { partyInFight } from "./campaign/together.ts";
import { meetFates } from "./combat/aftermath/apply.ts";
import { exposedIn } from "./combat/aftermath/exposed.ts";
import { planAftermath } from "./combat/aftermath/plan.ts";
import { resultOf } from "./combat/aftermath/result.ts";
import { scriptedDice } from "./core/dice.ts";
import { refuse, snapshot, type Outcome, type Play } from "./core/play.ts";
import { afterFight, recordFight } from "./world/encounters/after-fight.ts";

/** The campaign as it would be if the aftermath were applied now. */
export function previewAftermath(campaign: Campaign): Outcome {
  let ids = 0;
  const means = { dice: scriptedDice([]), overruled: true, newId: () => `preview${++ids}` };
  const theirs = focusedOn(campaign, { party: partyInFight(campaign)?.id ?? campaign.focus.party });
  return applyRule(theirs, meetFates, undefined, means);
}

/** All that applying would do to the characters. It is the same for everyone who may read the aftermath. */
export function termsOf(campaign: Campaign): string {
  const preview = previewAftermath(campaign);
  if (preview.refused) return "";
  const events = preview.events.filter((event) => !("who" in event && campaign.foes[event.who]));
  return JSON.stringify([events, planAftermath(campaign).flatMap(({ pack }) => pack ?? [])]);
}

/**
 * Does what the aftermath's dice and the table's decisions say, and closes the fight.
 * `shown` is the `termsOf` the campaign that was on the applier's screen.
 */
export function applyAftermath(play: Play, { shown }: { shown?: string | undefined } = {}): void {
  const campaign = snapshot(play.campaign);
  if (shown !== undefined && shown !== termsOf(campaign)) refuse({ reason: "aftermathChanged" });
  for (const who of exposedIn(campaign)) play.emit({ type: "fighterRevealed", who });
  asParty(play, partyInFight(campaign) ?? { id: campaign.focus.party }, () => {
    const result = resultOf(campaign, planAftermath(campaign));
    recordFight(play, result);
    meetFates(play);
    const group = result.source?.group;
    closeFight(play.campaign);
    play.emit({
      type: "fightClosed",
      winner: result.winner,
      ...(group && { group }),
    });
    afterFight(play, result);
  });
}
