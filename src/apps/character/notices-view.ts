import type { Campaign } from "../../rules/campaign.ts";
import type { Character } from "../../rules/character/character.ts";
import { SKILLS } from "../../rules/character/skills.ts";
import { canAdvance } from "../../rules/character/vocation.ts";
import { isFightingNow } from "../../rules/combat/fight.ts";
import { freeSlots } from "../../rules/items/slots.ts";
import { offerView } from "./choices.ts";

/** Whatever waits for this character's player to act on it. */
export function noticesView(campaign: Campaign, character: Character) {
  const { id, fate } = character;
  const { party, settings } = campaign;
  if (fate !== "alive") return { fate };
  return {
    advance: canAdvance(campaign, character),
    offers: SKILLS.flatMap((skill) => offerView(campaign, character, skill) ?? []),
    over: Math.max(0, -freeSlots(character)),
    apart: id in campaign.characters && party && !party.members.includes(id),
    mayAskHelp: settings.assistance && isFightingNow(campaign, id),
  };
}
