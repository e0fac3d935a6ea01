import { requireNoFight } from "../../campaign/busy.ts";
import { record } from "../../campaign/chronicle.ts";
import { requireHere } from "../../campaign/map/atlas.ts";
import { featureChosen, featuresOf } from "../../campaign/map/features.ts";
import { isSameHex, type Coord } from "../../campaign/map/geometry.ts";
import { requireMember, requireMembers } from "../../campaign/party.ts";
import type { Id } from "../../core/actor.ts";
import { refuse, type Play } from "../../core/play.ts";
import { freeSlots } from "../../items/slots.ts";
import { itemFor } from "../../items/stock.ts";

export interface Harvest {
  /** Who fills their Slots, if not the whole party. */
  takers?: Id[] | undefined;
  /** Which of the hex's features, if not its first resource with any left. */
  feature?: number | undefined;
  among?: string | undefined;
  /** The hex that was meant, so that an old card cannot take from another. */
  at?: Coord | undefined;
}

/** Fills free Slots from a resource, which never grows back. */
export function harvest(play: Play, { takers, feature, among, at }: Harvest): void {
  const { campaign } = play;
  const hex = requireHere(campaign);
  const resources = featuresOf(hex, "resource");
  const resource =
    feature === undefined
      ? (resources.find(({ left }) => left > 0) ?? resources[0])
      : featureChosen(hex, { feature, among });
  if (resource?.kind !== "resource" || (at && !isSameHex(at, hex))) refuse({ reason: "featureGone" });
  if (resource.left === 0) refuse({ reason: "resourceSpent" });

  requireNoFight(play);
  const { good, left: before } = resource;
  for (const taker of takers?.map((who) => requireMember(campaign, who)) ?? requireMembers(play)) {
    const count = Math.min(resource.left, freeSlots(taker));
    if (count <= 0) continue;
    resource.left -= count;
    for (let slot = 0; slot < count; slot++)
      taker.items.push({ ...itemFor(campaign, good), id: play.newId() });
    play.emit({ type: "harvested", who: taker.id, good, count, left: resource.left });
  }
  if (resource.left === before) refuse({ reason: "nobodyHasRoom" });
  record(play, "harvested", { good, count: before - resource.left });
}
