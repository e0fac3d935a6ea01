import { t } from "../../platform/words.ts";
import type { Pending } from "../../rules/campaign/blow.ts";
import { fightIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import { openAftermath } from "../aftermath/open.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { speaksForParty } from "./seen.ts";

/** The ways to answer a blow that waits: on its card, in the tracker and on the board alike. */
export function answersTo(who: Id, { canBreakShield, damage, by }: Pending): Button[] {
  const blow = by ? { who, by } : { who };
  const shield = commandButton(t("Command.breakShield"), "breakShield", blow, {
    icon: "broken-shield",
    solid: true,
  });
  return [
    ...(canBreakShield ? [shield] : []),
    commandButton(t("Fight.takeDamage", { count: damage }), "takeBlow", blow, { solid: !canBreakShield }),
    ...(game.user.isGM ? [commandButton(t("Fight.waive"), "waiveBlow", blow)] : []),
  ];
}

/** For the GM and the party, once the fight is over. */
export function aftermathButton(campaign: Campaign): Button | false {
  const open = !!fightIn(campaign)?.outcome && speaksForParty(campaign);
  return (
    open && {
      label: t("Command.applyAftermath"),
      key: "aftermath",
      solid: true,
      press: () => openAftermath(campaign.focus.fight),
    }
  );
}
