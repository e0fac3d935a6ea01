import type { Id } from "../actor.ts";
import { characterOf } from "../campaign.ts";
import { requireUnthrown, spendAction } from "../combat/live/turns.ts";
import { heldItem, liftItem } from "../items/slots.ts";
import { forbid, refuse, type Play } from "../play.ts";

export function coatWeapon(play: Play, { who, dose, weapon }: { who: Id; dose: Id; weapon: Id }): void {
  const character = characterOf(play.campaign, who);
  const blade = heldItem(character, weapon);
  const vial = liftItem(character, dose);
  if (vial.type !== "gear" || vial.venom === "none" || blade.type !== "weapon")
    refuse({ reason: "cannotCoat" });
  if (blade.coating !== "none") forbid(play, { reason: "alreadyCoated", item: weapon });
  requireUnthrown(play.campaign, who, weapon);
  blade.coating = vial.venom;
  play.emit({ type: "weaponCoated", who, item: weapon, dose });
  spendAction(play, who);
}
