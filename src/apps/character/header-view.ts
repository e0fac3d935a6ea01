import { uniqBy } from "es-toolkit";
import { itemNameAndImage } from "../../commands/stores/items.ts";
import { numeral, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { daysUntilAgents, isMember } from "../../rules/campaign/party.ts";
import { vocationsOf } from "../../rules/character/vocation.ts";
import { progressOf, type StatementLine } from "../../rules/debt/statement.ts";
import { itemsOfType } from "../../rules/items/item.ts";
import { areAgentsOut } from "../../rules/world/pursuit/pursuers.ts";

/** The path of the vocation taken last, with how far along it the character has come. */
export function pathView(campaign: Campaign, character: Character) {
  const held = itemsOfType(character, "vocation");
  const current = held.at(-1);
  // One that is held may be a draft of the GM's, or deleted since.
  return uniqBy([...vocationsOf(campaign), ...held], ({ slug }) => slug)
    .filter(({ path }) => path === current?.path)
    .sort((a, b) => a.tier - b.tier)
    .map((vocation) => ({
      name: itemNameAndImage(vocation).name,
      tier: t(`Sheet.tier.${vocation.tier}`),
      held: held.some(({ slug }) => slug === vocation.slug),
      current: vocation.slug === current?.slug,
      next: vocation.tier === (current?.tier ?? 0) + 1,
    }));
}

/** How near the Agents are to a party in which someone owes. */
export function agentsText(campaign: Campaign): string {
  return areAgentsOut(campaign) ? t("Party.hunted") : t("Sheet.agents", { count: daysUntilAgents(campaign) });
}

/** The sealed slip. */
export function debtView(campaign: Campaign, character: Character, statement: StatementLine[]) {
  const owed = statement.at(-1)?.balance ?? 0;
  const { paid, of } = progressOf(statement);
  return {
    saved: owed < 0,
    owing: Math.max(0, owed),
    count: Math.abs(owed),
    coins: numeral(Math.abs(owed)),
    share: of > 0 ? paid / of : 0,
    progress: of > 0 ? t("Sheet.paid", { paid: numeral(paid), of: numeral(of) }) : t("Sheet.owesNothing"),
    agents: owed > 0 && isMember(campaign, character.id) ? agentsText(campaign) : "",
  };
}
