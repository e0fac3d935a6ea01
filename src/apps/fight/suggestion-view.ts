import { listed, t } from "../../platform/words.ts";
import { creatureOf, type Campaign } from "../../rules/campaign/campaign.ts";
import { suggestionFor, type Advice } from "../../rules/combat/view/suggestion.ts";
import type { Id } from "../../rules/core/actor.ts";

function deedWords(campaign: Campaign, who: Id, { deed, targets, item, field }: Advice): string {
  const aimed = deed === "cast" && (field ? "castInto" : targets.length > 0 && "castOn");
  return t(`Suggest.deed.${aimed || deed}`, {
    targets: listed(targets.map((target) => creatureOf(campaign, target).name)),
    item: creatureOf(campaign, who).items.find(({ id }) => id === item)?.name,
    field: field && t(`Term.field.${field}`),
  });
}

/** What the autopilot would do and why, from the campaign as this user knows it. */
export function suggestionView(campaign: Campaign, who: Id) {
  const { advice, withSupplies } = suggestionFor(campaign, who);
  return {
    deed: deedWords(campaign, who, advice),
    reason: t(`Suggest.reason.${advice.reason}`),
    better: withSupplies && t("Suggest.withSupplies", { deed: deedWords(campaign, who, withSupplies) }),
  };
}
