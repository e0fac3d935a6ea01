import type { Id } from "../core/actor.ts";
import type { Campaign } from "./campaign.ts";
import { keyOf, type Coord, type HexKey } from "./map/geometry.ts";
import type { Link } from "./map/place.ts";
import type { Terrain } from "./map/terrain.ts";

/** What one of the GM's tables takes the place of. */
export const TABLE_USES = ["encounters", "features"] as const;

export type TableUse = (typeof TABLE_USES)[number];

/** Land with tables of the GM's own. Players know of none. */
export interface Region {
  /** A terrain's is that terrain, and one hex's is its key. */
  id: Id;
  kind: "hex" | "painted" | "terrain";
  /** Only a painted region has a name, and hexes. A hex lies in at most one. */
  name: string;
  hexes: Record<HexKey, true>;
  tables: Partial<Record<TableUse, Link>>;
}

type Regions = Pick<Campaign, "regions">;

export function newRegion(id: Id, kind: Region["kind"] = "painted", name = ""): Region {
  return { id, kind, name, hexes: {}, tables: {} };
}

export function paintedRegions({ regions }: Regions): Region[] {
  return Object.values(regions).filter(({ kind }) => kind === "painted");
}

export function paintedRegionAt(campaign: Regions, at: Coord): Region | undefined {
  return paintedRegions(campaign).find(({ hexes }) => hexes[keyOf(at)]);
}

/** The GM's table for a hex, if there is one: that of the nearest region that it lies in. */
export function tableAt(
  campaign: Regions,
  hex: Coord & { terrain: Terrain },
  use: TableUse,
): Link | undefined {
  const { regions } = campaign;
  const nearestFirst = [regions[keyOf(hex)], paintedRegionAt(campaign, hex), regions[hex.terrain]];
  return nearestFirst.find((region) => region?.tables[use])?.tables[use];
}
