import { eventIn } from "../../commands/send.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { hexesAround, type Coord } from "../../rules/campaign/map/geometry.ts";
import { TERRAINS, type Terrain } from "../../rules/campaign/map/terrain.ts";
import { paintedRegions, type Region } from "../../rules/campaign/region.ts";
import type { Id } from "../../rules/core/actor.ts";
import { perform } from "../perform.ts";

export const TOOLS = ["select", ...TERRAINS, "erase", "region", "picture"] as const;

export type Tool = (typeof TOOLS)[number];

export function isTerrain(tool: string | undefined): tool is Terrain {
  return TERRAINS.some((terrain) => terrain === tool);
}

function freeRegionName(campaign: Campaign): string {
  const taken = paintedRegions(campaign).map(({ name }) => name.toLowerCase());
  for (let number = 1; ; number++) {
    const name = t("Painting.Region.numbered", { number });
    if (!taken.includes(name.toLowerCase())) return name;
  }
}

/** What the GM has in hand while editing. None of it is saved or shared. */
export class Toolbox {
  tool: Tool = "select";
  /** In hexes around the one under the pointer. */
  reach = 0;
  /** With null, the brush takes hexes out of every region. */
  region: Id | null = "";

  get isBrush(): boolean {
    return this.tool !== "select" && this.tool !== "picture";
  }

  footprint(at: Coord): Coord[] {
    return hexesAround(at, this.reach);
  }

  /** The first stands in for one that is gone, or not yet chosen. */
  regionIn(campaign: Campaign): Region | undefined {
    return this.region === null ? undefined : (campaign.regions[this.region] ?? paintedRegions(campaign)[0]);
  }

  beginRegion(campaign: Campaign, at: Coord[] = []): Promise<unknown> {
    this.region = foundry.utils.randomID();
    return perform("paintRegion", { region: this.region, at, name: freeRegionName(campaign) });
  }

  /** One stroke is one command. */
  paint(campaign: Campaign, at: Coord[]): Promise<unknown> {
    if (isTerrain(this.tool)) return perform("paintTerrain", { at, terrain: this.tool });
    if (this.tool === "erase") return erase(at);
    const region = this.region === null ? null : this.regionIn(campaign)?.id;
    return region === undefined ? this.beginRegion(campaign, at) : perform("paintRegion", { region, at });
  }
}

async function erase(at: Coord[]): Promise<void> {
  const count = eventIn(await perform("eraseHexes", { at }), "hexesErased")?.kept;
  if (count) notify(t("Painting.kept", { count }), "info");
}
