import { groupBy, partition, range } from "es-toolkit";
import { CHUNK_SPAN } from "../../../rules/campaign/map/atlas.ts";
import { neighborsOf, type Coord } from "../../../rules/campaign/map/geometry.ts";
import type { ShownHex } from "../../../rules/campaign/map/hex.ts";
import type { Terrain } from "../../../rules/campaign/map/terrain.ts";
import { hasLastingWeather } from "../../../rules/campaign/map/weather-sources.ts";
import type { Chart } from "../chart.ts";
import { isDanger, isPeopled } from "../feature-looks.ts";
import { edgesOf, INK, path, stamped, stroke } from "./ink.ts";
import { emblemsOf, isLandmark, labelFor } from "./markers.ts";
import { TERRAIN_FILLS } from "./terrain.ts";
import { drawTrails, trailsIn, type Trails } from "./trails.ts";
import { isOnPicture, pictureOver } from "./underlay.ts";

/** From the bottom up. Each lies over all that any chunk has in the one before. */
export const LAYERS = ["land", "picture", "lines", "markers", "labels"] as const;

export type Drawing = Record<(typeof LAYERS)[number], string>;

/** How closely the map is seen. What would be too small to read is left out. */
export type Detail = "near" | "middling" | "far";

function coordsIn(chunk: Coord): Coord[] {
  const span = range(CHUNK_SPAN);
  return span.flatMap((q) => span.map((r) => ({ q: chunk.q * CHUNK_SPAN + q, r: chunk.r * CHUNK_SPAN + r })));
}

export function washed(hexes: readonly Coord[], pattern: string): string {
  return path(stamped(hexes), `fill="url(#cs-map-${pattern})" data-fill="${pattern}"`);
}

type Paint = (hexes: ShownHex[], terrain: Terrain) => string;

export function byTerrain(hexes: ShownHex[], paint: Paint): string {
  const groups = Object.entries(groupBy(hexes, ({ terrain }) => terrain));
  return groups.map(([terrain, alike]) => paint(alike, terrain as Terrain)).join("");
}

/** The GM paints over their picture, so it shows through. */
function grounds(chart: Chart, hexes: ShownHex[], paint: Paint): string {
  const [thin, solid] = partition(hexes, (hex) => chart.secret && isOnPicture(chart, hex));
  return byTerrain(solid, paint) + (thin.length > 0 ? `<g opacity=".5">${byTerrain(thin, paint)}</g>` : "");
}

/** Smoothed edges would let the paper show between one path and the next. */
const SEAMLESS = 'shape-rendering="crispEdges"';

function fromAfar(chart: Chart, hexes: ShownHex[], { trail, road, old }: Trails): Drawing {
  const unseen = hexes.filter(({ sight }) => sight === "hidden");
  const towns = hexes.filter(({ features }) => features.some(isPeopled));
  const lairs = hexes.filter(isDanger);
  return {
    land:
      grounds(chart, hexes, (alike, terrain) =>
        path(stamped(alike), `fill="${TERRAIN_FILLS[terrain]}" ${SEAMLESS} data-fill="${terrain}"`),
      ) + path(stamped(unseen), `class="cs-map-veil" fill="${INK.paper}" fill-opacity=".5" ${SEAMLESS}`),
    picture: pictureOver(chart, hexes),
    lines: path(old, stroke(INK.party, 8, 'stroke-opacity=".3"')) + path(trail + road, stroke(INK.party, 12)),
    markers:
      path(stamped(towns, "m-16-16h32v32h-32z"), `fill="${INK.text}"`) +
      path(stamped(lairs, "m0-22l22 22-22 22-22-22z"), `fill="${INK.harm}"`),
    labels: "",
  };
}

/** One chunk of the map. It depends on that chunk and the hexes that touch it, and on nothing else. */
export function drawChunk(chart: Chart, chunk: Coord, detail: Detail): Drawing {
  return drawHexes(chart, coordsIn(chunk), detail);
}

export function drawHexes(chart: Chart, coords: Coord[], detail: Detail): Drawing {
  const hexes = coords.flatMap((at) => chart.see(at) ?? []);
  const trails = trailsIn(chart, hexes);
  if (detail === "far") return fromAfar(chart, hexes, trails);

  const frontier = coords.filter(
    (at) => !chart.see(at) && neighborsOf(at).some(chart.see) && !(chart.secret && isOnPicture(chart, at)),
  );
  const marked = detail === "near" ? hexes : hexes.filter(isLandmark);
  return {
    land: washed(frontier, "frontier") + grounds(chart, hexes, washed),
    picture: pictureOver(chart, hexes),
    lines: [
      washed(
        hexes.filter(({ mist }) => mist),
        "mist",
      ),
      washed(hexes.filter(hasLastingWeather), "storm"),
      washed(
        hexes.filter(({ sight }) => sight === "hidden"),
        "veil",
      ),
      path(edgesOf(hexes, chart.see), stroke("#5f5440", 1.8)),
      drawTrails(trails),
    ].join(""),
    markers: marked.map(emblemsOf).join(""),
    labels: detail === "near" ? hexes.map(labelFor).join("") : "",
  };
}
