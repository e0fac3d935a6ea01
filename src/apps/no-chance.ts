import { maxBy } from "es-toolkit";
import { actorFor } from "../documents/actor.ts";
import { t } from "../platform/words.ts";
import type { Campaign } from "../rules/campaign/campaign.ts";
import type { Character } from "../rules/campaign/character.ts";
import { companionsOf } from "../rules/campaign/party.ts";
import type { Skill } from "../rules/campaign/skills.ts";
import { givenName } from "../rules/character/names.ts";
import { oddsOf } from "../rules/character/skill-test.ts";
import type { Modifier } from "../rules/house-points/overlap.ts";

/** The best chance among a character's companions, of those whose sheets this user may read. */
function betterChance(campaign: Campaign, character: Character, skill: Skill): string | undefined {
  const chances = companionsOf(campaign, character)
    .filter(({ id }) => id !== character.id && actorFor(id)?.testUserPermission(game.user, "OBSERVER"))
    .map((member) => ({ name: givenName(member.name), pips: oddsOf(campaign, member, skill).pips }));
  const best = maxBy(chances, ({ pips }) => pips);
  return best?.pips ? t("NoChance.better", best) : undefined;
}

/** What to say beside a test that cannot succeed. */
export function noChanceNote(
  campaign: Campaign,
  character: Character,
  skill: Skill,
  modifiers: readonly Modifier[] = [],
): string | undefined {
  if (oddsOf(campaign, character, skill, modifiers).pips > 0) return undefined;
  const better = betterChance(campaign, character, skill);
  return better ? t("NoChance.but", { better }) : t("NoChance.label");
}
