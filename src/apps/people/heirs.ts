import { owns } from "../../commands/permissions.ts";
import { t } from "../../platform/words.ts";
import { legacyOf } from "../../rules/builder/heirs.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { Button } from "../base/buttons.ts";
import { coinsText } from "../ledger/words.ts";

/** One of the sentences under `Heir`, in its form for a debt, for savings or for nothing. */
export function legacyText(sentence: "takes" | "took" | "tick", debt: number, name = ""): string {
  const form = debt > 0 ? "debt" : debt < 0 ? "savings" : "nothing";
  return t(`Heir.${sentence}.${form}`, { name, coins: coinsText(Math.abs(debt)) });
}

/** The two ways on for the player of a lost character. There are none once either has been taken. */
export function heirButtons(campaign: Campaign, who: Id): Button[] {
  const debt = legacyOf(campaign, who);
  if (debt === undefined || !owns(game.user, who)) return [];
  const open = (inherits: boolean) => async () => {
    const { openHeirBuilder } = await import("../builder/heir-window.ts");
    await openHeirBuilder({ who, inherits, party: campaign.focus.party });
  };
  const hint = legacyText("takes", debt);
  return [
    { label: t("Command.nameHeir"), key: `heir,${who}`, solid: true, hint, press: open(true) },
    { label: t("Heir.clean"), key: `clean,${who}`, hint: t("Heir.cleanHint"), press: open(false) },
  ];
}
