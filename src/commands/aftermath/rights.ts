import type { Campaign } from "../../rules/campaign.ts";
import { isGrave, planAftermath } from "../../rules/combat/aftermath/plan.ts";
import { owns, partyMember } from "../permissions.ts";

/** What was rolled in secret stays so until it is revealed or applied. */
export function maySee(user: User.Implementation, { fight }: Campaign): boolean {
  const readers = (fight?.aftermath ?? fight?.chase)?.readers ?? [];
  return user.isGM || readers.length === 0 || readers.includes(user.id ?? "");
}

/** A character's lot is for their owner to choose; a foe's, for anyone in the party. */
export function mayDecide(user: User.Implementation, who: string, campaign: Campaign): boolean {
  return (
    maySee(user, campaign) && (campaign.characters[who] ? owns(user, who) : partyMember(user, {}, campaign))
  );
}

/** No player confirms the death, capture or stripping of a character who is not theirs. */
export function mayApply(user: User.Implementation, campaign: Campaign): boolean {
  const fates = campaign.fight?.aftermath ? planAftermath(campaign) : [];
  const grave = fates.filter(({ lot, verdict }) => isGrave(lot) && campaign.characters[verdict.who]);
  return (
    maySee(user, campaign) &&
    partyMember(user, {}, campaign) &&
    grave.every(({ verdict }) => owns(user, verdict.who))
  );
}
