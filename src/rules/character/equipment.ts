import type { Id } from "../actor.ts";
import { characterOf } from "../campaign.ts";
import { heldItem, takesSlot } from "../items/slots.ts";
import { refuse, type Play } from "../play.ts";
import type { Skill } from "./skills.ts";

/** Names the one carried item that helps with a skill, or with null, none. */
export function equipSkill(
  play: Play,
  { who, skill, item }: { who: Id; skill: Skill; item: Id | null },
): void {
  const character = characterOf(play.campaign, who);
  if (item !== null && !takesSlot(heldItem(character, item))) refuse({ reason: "takesNoSlot" });
  character.skills[skill].item = item ?? "";
}
