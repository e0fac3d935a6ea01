import type { Job } from "../campaign/job.ts";
import { requireMembers } from "../campaign/party.ts";
import { shareItems } from "../character/gains.ts";
import type { Play } from "../core/play.ts";
import { loseItem } from "../items/slots.ts";
import { carriedFor, holdersOf } from "./queries.ts";

/** The slug of what a GM's patron hands over. */
export const PARCEL = "parcel";

/** The slugs of what rolled jobs send, in the order of their wordings. As a goal's `item`, each has our name for it. */
export const ROLLED_PARCELS = `
  ledger oath icon egg lenses payment ashes turquoise ballots weight ring hyssop die
  sword appeal tooth dough clapper pane pigeons census rubbing seed pardon coat map`
  .trim()
  .split(/\s+/)
  .map((thing) => `${PARCEL}-${thing}`);

export function giveParcel(play: Play, { goal }: Job): void {
  if (goal.kind !== "bring" || !goal.parcel) return;
  const [slug, name] = ROLLED_PARCELS.includes(goal.item) ? [goal.item, ""] : [PARCEL, goal.item];
  shareItems(play, requireMembers(play), [{ type: "gear", slug, name, img: "", venom: "none" }]);
}

export function takeParcelBack(play: Play, job: Job): void {
  if (job.goal.kind !== "bring" || !job.goal.parcel || job.met) return;
  const [carried] = holdersOf(play.campaign, job).flatMap((party) =>
    carriedFor(play.campaign, party, job.goal),
  );
  if (carried) loseItem(play, carried.holder, carried.item.id);
}
