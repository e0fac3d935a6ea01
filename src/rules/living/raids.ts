import { maxBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { dwellersOf, featuresOf, type Feature } from "../campaign/map/features.ts";
import { coordOf, distanceBetween, isSameHex, type Coord } from "../campaign/map/geometry.ts";
import type { News } from "../campaign/news.ts";
import type { FoeSlug } from "../combat/foes.ts";
import { GROUPS } from "../combat/groups.ts";
import { NEWS } from "../living-points/numbers.ts";
import { landAround } from "./surroundings.ts";

export type Raider = NonNullable<News["lair"]>;

type Lair = Omit<Raider, "raids">;

function heldLair({ atlas }: Campaign, { at, dweller }: Lair): Feature<"lair"> | undefined {
  return featuresOf(hexAt(atlas, at), "lair").find(
    (lair) => lair.state === "held" && lair.dweller === dweller,
  );
}

export function raidsOf({ news }: Campaign, { at, dweller }: Lair): News[] {
  return Object.values(news).filter(
    ({ kind, lair }) => kind === "raid" && lair?.dweller === dweller && isSameHex(at, lair.at),
  );
}

export function lastRaidOf(campaign: Campaign, lair: Lair): News | undefined {
  return maxBy(raidsOf(campaign, lair), (raid) => raid.lair?.raids ?? 0);
}

/** A lair's latest raid is its memory. It is kept while the lair is held, until every party has left it far behind. */
export function mayRaidAgain(campaign: Campaign, { id, lair }: News): boolean {
  if (!lair || !heldLair(campaign, lair) || lastRaidOf(campaign, lair)?.id !== id) return false;
  return Object.values(campaign.parties).some(
    ({ at }) => at && distanceBetween(at, lair.at) <= NEWS.reach + NEWS.raidReach,
  );
}

/** The lairs that could raid a place, each with the count that this raid would bring it to. */
export function raidersNear(campaign: Campaign, place: Coord): Raider[] {
  return landAround(campaign, place, NEWS.raidReach).flatMap((hex) =>
    dwellersOf(hex).map((dweller) => {
      const lair = { at: coordOf(hex), dweller };
      return { ...lair, raids: (lastRaidOf(campaign, lair)?.lair?.raids ?? 0) + 1 };
    }),
  );
}

const RECRUITS = { bandit: "skirmisher", vampire: "unliving-thrall" } as const satisfies Record<
  string,
  FoeSlug
>;

/** From their second raid on, bandits and vampires grow in number, though never past what their dice could give. */
export function recruit(campaign: Campaign, raider: Raider): void {
  const { dweller, raids } = raider;
  const lair = heldLair(campaign, raider);
  if (!lair || raids < 2 || (dweller !== "bandit" && dweller !== "vampire")) return;
  const { dice, plus } = GROUPS[`${dweller}-lair`];
  const count = Math.min(NEWS.recruits, dice * 6 + plus - lair.occupants);
  if (count <= 0) return;
  lair.occupants += count;
  lair.roster?.push(...Array.from({ length: count }, () => RECRUITS[dweller]));
}
