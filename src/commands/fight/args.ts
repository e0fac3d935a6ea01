import * as v from "valibot";
import type { Id } from "../../rules/actor.ts";
import { FIELDS, SIDES } from "../../rules/combat/fields.ts";
import { hiddenIn } from "../../rules/combat/view/secrets.ts";
import { ownerOfWho, type Permission } from "../permissions.ts";
import { stringsIn } from "../strings-in.ts";

export const field = v.picklist(FIELDS);

export const side = v.picklist(SIDES);

const pixel = v.pipe(v.number(), v.finite(), v.transform(Math.round));

/** Where a dragged token was let go. */
export const at = v.optional(v.object({ x: pixel, y: pixel }));

/** A player acts for their own, and never upon someone whom they cannot see. */
export const ownerActing: Permission<{ who: Id }> = (user, args, campaign) => {
  const unseen = hiddenIn(campaign).filter((who) => who !== args.who);
  return ownerOfWho(user, args, campaign) && !stringsIn(args).some((named) => unseen.includes(named));
};
