import type { Campaign } from "../../rules/campaign/campaign.ts";
import { allHexes, chunkKeyOf, hexAt, type WorldMap } from "../../rules/campaign/map/atlas.ts";
import type { Coord, HexKey } from "../../rules/campaign/map/geometry.ts";
import type { ShownHex } from "../../rules/campaign/map/hex.ts";
import { shownHex } from "../../rules/campaign/map/sites.ts";
import { knownLand, publicMap } from "../../rules/secrets/atlas.ts";

/** The atlas as it is to be drawn. Whatever draws or describes a hex gets it from here. */
export interface Chart extends WorldMap {
  /** It shows what players have not found. */
  secret: boolean;
  /** A trail last walked before this day is drawn faded. */
  fadedBefore: number;
  see(at: Coord): ShownHex | undefined;
}

const FADES_AFTER_DAYS = 30;
/** Trails fade in batches, so that the land is not drawn again every night. */
const FADES_EVERY_DAYS = 10;

function chart({ atlas, settlements, parties, focus }: WorldMap, secret: boolean, day: number): Chart {
  const fadedBefore = Math.max(0, day - (day % FADES_EVERY_DAYS) - FADES_AFTER_DAYS);
  const see = (at: Coord): ShownHex | undefined => {
    const hex = hexAt(atlas, at);
    return hex && shownHex({ atlas, settlements }, hex);
  };
  return { atlas, settlements, parties, focus, secret, fadedBefore, see };
}

/** What is shown of each chunk's settlements, as text to compare. A chunk stays the same when one is renamed. */
export function settlementsByChunk(chart: Chart): Map<HexKey, string> {
  const shown = new Map<HexKey, string>();
  for (const { hex: at } of Object.values(chart.settlements)) {
    const hex = at && chart.see(at);
    if (!hex) continue;
    const key = chunkKeyOf(hex);
    shown.set(key, (shown.get(key) ?? "") + JSON.stringify([hex.name, hex.features]));
  }
  return shown;
}

/** What every player knows, whoever asks for it. With no `day`, no trail has faded. */
export function chartOf(map: WorldMap, day = 0): Chart {
  return chart(publicMap(map), false, day);
}

/** For this user's own eyes. Even a GM sees hidden hexes only on asking, so that a solo game keeps its surprises. */
export function ownChartOf(map: Campaign, withHidden: boolean): Chart {
  const { atlas } = map;
  return chart(
    withHidden ? map : { ...map, atlas: { ...atlas, chunks: knownLand(atlas) } },
    withHidden,
    map.day,
  );
}

/** Where the chart is not blank. */
export function extentOf({ atlas }: Chart): readonly Coord[] {
  return allHexes(atlas);
}
