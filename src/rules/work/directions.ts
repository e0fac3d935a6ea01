import type { Campaign } from "../campaign/campaign.ts";
import { requireHere, requireSpace } from "../campaign/map/atlas.ts";
import { dwellersOf } from "../campaign/map/features.ts";
import { coordOf } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { shownHex } from "../campaign/map/sites.ts";
import { seededDice } from "../core/dice.ts";
import { refuse, type Play } from "../core/play.ts";
import { addRumor, tellRumor } from "../jobs/rumors.ts";
import { searchLand } from "../world/land/fill.ts";
import { freshSeed, landUnseen } from "../world/land/survey.ts";

/** About one hex in nine has a market, and this covers over three hundred. */
const FARTHEST = 10;

function isNewMarket(campaign: Campaign, hex: Hex): boolean {
  const { features } = shownHex(campaign, hex);
  const isSettled = features.some((feature) => feature.kind === "settlement" && feature.size !== "ruins");
  return isSettled && hex.sight !== "explored" && dwellersOf(hex).length === 0;
}

/** A GM's help for a new party: a true rumor of the nearest market that it has not found. */
export function askTheWay(play: Play): void {
  const { campaign } = play;
  const from = requireHere(campaign);
  const land = landUnseen(campaign.atlas, seededDice(freshSeed(play)), campaign.regions);
  const [market] = searchLand(land, from, { nearest: 1, farthest: FARTHEST }, (hex) =>
    isNewMarket(campaign, hex),
  );
  if (!market) refuse({ reason: "noRumorLeft" });
  requireSpace(campaign.atlas);
  const { id } = addRumor(play, { text: { key: "Guide.rumor" }, pin: coordOf(market) });
  tellRumor(play, { rumor: id });
}
