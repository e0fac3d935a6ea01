import { uniqBy } from "es-toolkit";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { optionsOf } from "../../rules/combat/view/options.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { Button } from "../base/buttons.ts";
import { seeFight } from "./seen.ts";
import { strikeButton } from "./strike-aims.ts";

/** The tracker has the rest. */
const MOST_TARGETS = 6;

/** For the sheet of a fighter whose turn it is: the best strike at each foe in reach, likeliest first. */
export function turnView(campaign: Campaign, who: Id): Button[] {
  const seen = seeFight(campaign);
  if (!seen?.underWay || !seen.fighters.get(who)?.mine || !seen.round.acting.includes(who)) return [];
  const { strikes } = optionsOf(seen.campaign, who);
  return uniqBy(strikes, ({ target }) => target)
    .sort((a, b) => b.wound - a.wound)
    .slice(0, MOST_TARGETS)
    .flatMap((option) => {
      const target = seen.fighters.get(option.target);
      if (!target) return [];
      const strike = strikeButton(who, target, option);
      const label = t("Orders.actionOn", { action: strike.label, target: target.body.name });
      return { ...strike, key: option.target, label, brief: false };
    });
}
