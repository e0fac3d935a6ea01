import { fightIn } from "../../../rules/campaign/campaign.ts";
import type { Permission } from "../command.ts";
import { partyMember } from "../permissions.ts";

/** Anyone with a character in the fight's party, or fighting beside it, as one of a second party may. */
export const partyOrAlly: Permission<unknown> = (sender, args, campaign) =>
  partyMember(sender, args, campaign) ||
  Object.values(fightIn(campaign)?.combatants ?? {}).some(
    ({ side, creature }) => side === "players" && creature in campaign.characters && sender.owns(creature),
  );
