import { minBy } from "es-toolkit";
import { boxAround, centerOf, middleOf } from "../../data/map-layout.ts";
import { t } from "../../platform/words.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { Region } from "../../rules/campaign/region.ts";
import { borderOf, icon, INK, path, placed, stamped, stroke } from "../atlas/art/ink.ts";
import { washed } from "../atlas/art/land.ts";
import { plate } from "../atlas/art/lettering.ts";
import { FIGURES } from "../atlas/feature-looks.ts";
import { isTerrain, type Tool, type Toolbox } from "./toolbox.ts";

const REGION_INK = "#5b3a99";

export function drawStroke(tool: Tool, hexes: readonly Coord[]): string {
  if (isTerrain(tool)) return washed(hexes, tool);
  const look =
    tool === "erase" ? `class="cs-map-veil" fill-opacity=".8"` : `fill="${REGION_INK}" fill-opacity=".35"`;
  return path(stamped(hexes), look);
}

export function drawBrush(toolbox: Toolbox, at: Coord): string {
  const { tool, reach } = toolbox;
  const hexes = toolbox.footprint(at);
  const words = isTerrain(tool)
    ? t("Painting.drag.terrain", { terrain: t(`Term.terrain.${tool}`) })
    : t(`Painting.drag.${tool}`);
  return [
    `<g opacity=".55">${drawStroke(tool, hexes)}</g>`,
    path(borderOf(hexes), stroke(INK.plate, 6)),
    path(borderOf(hexes), stroke(INK.party, 3, 'stroke-dasharray="7 6"')),
    placed(at, `<circle r="17" fill="${INK.party}"/>${icon(FIGURES.brush, 21, INK.plate)}`),
    placed({ q: at.q, r: at.r - reach }, plate(words, -62, { fill: INK.party })),
  ].join("");
}

function drawRegion({ id, name, hexes: keys }: Region, isChosen: boolean): string {
  const hexes = Object.keys(keys).map((key) => {
    const [q = 0, r = 0] = key.split(",").map(Number);
    return { q, r };
  });
  const { x, y } = middleOf(boxAround(hexes));
  const middle = minBy(hexes, (at) => Math.hypot(centerOf(at).x - x, centerOf(at).y - y));
  if (!middle) return "";
  return [
    path(stamped(hexes), `fill="${REGION_INK}" fill-opacity="${isChosen ? 0.35 : 0.12}" data-region="${id}"`),
    path(borderOf(hexes), stroke(INK.plate, isChosen ? 7 : 4)),
    path(borderOf(hexes), stroke(REGION_INK, isChosen ? 4 : 2)),
    placed(middle, plate(name, -36, isChosen ? { fill: REGION_INK } : { colour: REGION_INK, edge: "solid" })),
  ].join("");
}

export function drawRegions(regions: readonly Region[], chosen: Region | undefined): string {
  return regions.map((region) => drawRegion(region, region === chosen)).join("");
}
