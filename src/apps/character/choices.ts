import { likenessIn } from "../../commands/stores/campaign.ts";
import { mayRead } from "../../platform/audience.ts";
import { itemName, t, tell } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign.ts";
import type { Character } from "../../rules/character/character.ts";
import type { Choice } from "../../rules/character/skill-effect.ts";
import type { Skill } from "../../rules/character/skills.ts";
import { openChoices } from "../../rules/character/use-skill.ts";

function labelOf(campaign: Campaign, { kind, value }: Choice): string {
  const nameOf = (id: string) =>
    likenessIn(campaign, id)?.name ?? campaign.homebrew[id]?.name ?? itemName(id);
  return tell(`Choice.${kind}`, { [kind]: value }, nameOf);
}

/** What a test has left for its player to choose, as the card and the sheet both show it. */
export function offerView(campaign: Campaign, character: Character, skill: Skill) {
  const offer = character.offers[skill];
  if (!offer || !mayRead(offer)) return undefined;
  const choices = openChoices(campaign, character, skill).map((choice) => ({
    label: labelOf(campaign, choice),
    args: { who: character.id, skill, choice: choice.value },
  }));
  const count = offer.left;
  return choices.length
    ? { choices, prompt: t("Offer.prompt", { count, skill: t(`Term.skill.${skill}`) }) }
    : undefined;
}
