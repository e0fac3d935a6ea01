import { characterOf } from "../campaign.ts";
import { FIELDS } from "../combat/fields.ts";
import type { ItemSpec } from "../items/item.ts";
import { itemFor } from "../items/stock.ts";
import { refuse, type Play } from "../play.ts";
import { purchaseItem } from "../trade/shops.ts";
import { callOn, type Visit } from "../trade/visit.ts";
import { requireHouseRule } from "./switches.ts";

export const QUALITIES = ["precise", "deep-impact", "flaming", "reinforced", "fitted"] as const;

export type Quality = (typeof QUALITIES)[number];

export type Arm = ItemSpec<"weapon" | "armor">;

/** The piece with that quality worked into it, or undefined if it cannot take it. */
const WORK: Record<Quality, (arm: Arm) => Arm | undefined> = {
  precise: (arm) => (arm.type === "weapon" ? { ...arm, strikeBonus: arm.strikeBonus + 1 } : undefined),
  "deep-impact": (arm) => (arm.type === "weapon" ? { ...arm, damage: arm.damage + 1 } : undefined),
  flaming: (arm) => (arm.type === "weapon" && !arm.flaming ? { ...arm, flaming: true } : undefined),
  reinforced: (arm) =>
    arm.type === "armor" && !arm.shield ? { ...arm, saveBonus: arm.saveBonus + 1 } : undefined,
  fitted: (arm) =>
    arm.type === "armor" && arm.startsIn.length < FIELDS.length ? { ...arm, startsIn: FIELDS } : undefined,
};

/** What a quality multiplies the price by. Flaming is mystical. */
export function factorOf(quality: Quality): number {
  return quality === "flaming" ? 10 : 5;
}

export function qualitiesFor(arm: Arm): Quality[] {
  return QUALITIES.filter((quality) => WORK[quality](arm));
}

/** Each quality counts once, however often it is asked for. */
export function mastercrafted(plain: Arm, qualities: readonly Quality[]): Arm {
  return [...new Set(qualities)].reduce((arm, quality) => {
    const worked = WORK[quality](arm) ?? refuse({ reason: "qualityUnfit", quality });
    return { ...worked, price: arm.price * factorOf(quality) };
  }, plain);
}

interface Commission extends Visit {
  slug: string;
  qualities: Quality[];
  /** What the finished piece is called. */
  name: string;
}

export function commission(play: Play, { settlement, who, slug, qualities, name }: Commission): void {
  requireHouseRule(play.campaign, "mastercraft");
  callOn(play, settlement, "smith");
  const buyer = characterOf(play.campaign, who);
  const plain = itemFor(play.campaign, slug);
  if (plain.type !== "weapon" && plain.type !== "armor") refuse({ reason: "notForSale" });
  if (qualities.length === 0) refuse({ reason: "chooseAQuality" });
  purchaseItem(play, buyer, { ...mastercrafted(plain, qualities), name });
}
