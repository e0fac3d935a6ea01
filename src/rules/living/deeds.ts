import { clamp } from "es-toolkit";
import { requireMembers } from "../campaign/party.ts";
import { hasPeople, storedSettlement, type Settlement } from "../campaign/settlement.ts";
import { SIZES } from "../campaign/sizes.ts";
import type { Deed } from "../campaign/standing.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { splitDebt } from "../debt/ledger.ts";
import { DEEDS, STANDING } from "../living-points/numbers.ts";
import { standingIn } from "../living-points/standing.ts";
import { visit } from "../trade/visit.ts";

const DEEDS_KEPT = 8;

export function requireLivingWorld({ campaign }: Play): void {
  if (!campaign.settings.livingWorld) refuse({ reason: "livingWorldOff" });
}

function moveStanding(play: Play, settlement: Id, kind: Deed["kind"], by: number, subject: string): void {
  const { campaign } = play;
  const place = storedSettlement(campaign, settlement);
  const before = standingIn(campaign, place);
  const standing = clamp(before + by, -STANDING.most, STANDING.most);
  const deed = { kind, subject, change: standing - before, standing };
  place.deeds = [...(place.deeds ?? []), { ...deed, day: campaign.day }].slice(-DEEDS_KEPT);
  if (deed.change !== 0) play.emit({ type: "standingChanged", settlement, ...deed });
}

/** Empty Ruins remember nothing. */
export function remember(
  play: Play,
  place: Settlement | undefined,
  kind: keyof typeof DEEDS,
  subject = "",
): void {
  if (place && hasPeople(place)) moveStanding(play, place.id, kind, DEEDS[kind], subject);
}

/** A new Representative owes the party less, and holds less against it. */
export function fadeStanding(play: Play, settlement: Id, name: string): void {
  const standing = standingIn(play.campaign, storedSettlement(play.campaign, settlement));
  if (standing !== 0) moveStanding(play, settlement, "newRepresentative", -Math.sign(standing), name);
}

interface Ruling {
  settlement: Id;
  standing: number;
  reason: string;
}

export function setStanding(play: Play, { settlement, standing, reason }: Ruling): void {
  requireLivingWorld(play);
  const by = standing - standingIn(play.campaign, storedSettlement(play.campaign, settlement));
  if (by !== 0 || reason) moveStanding(play, settlement, "set", by, reason);
}

/** What one point of amends costs, and so the fine at the gate. */
export function amendsPrice({ size }: Pick<Settlement, "size">): number {
  return STANDING.amendsPerTier * SIZES[size].bribeDice;
}

/** Coins mend a bad name, but never buy a good one. */
export function makeAmends(play: Play, { settlement }: { settlement: Id }): void {
  requireLivingWorld(play);
  const place = visit(play, settlement);
  if (standingIn(play.campaign, place) >= 0) refuse({ reason: "nothingToAmend", settlement });
  splitDebt(play, requireMembers(play), amendsPrice(place), { reason: "amends", subject: place.name });
  moveStanding(play, settlement, "amends", DEEDS.amends, "");
}
