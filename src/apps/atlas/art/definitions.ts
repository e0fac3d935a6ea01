import { range } from "es-toolkit";
import { HEX } from "../../../data/map-layout.ts";
import { TERRAINS } from "../../../rules/campaign/map/terrain.ts";
import { iconURL } from "../../base/handlebars.ts";
import { MAP_ICONS } from "../feature-looks.ts";
import { INK, OUTLINE, path, shifted, stroke } from "./ink.ts";
import { loadFaces } from "./lettering.ts";
import { TERRAIN_FILLS, terrainGlyphs } from "./terrain.ts";

/**
 * A fill that repeats with the hexes, so that any number of them are one path. Its tile is an even number of
 * columns wide, and the hexes that its border cuts are drawn on both sides.
 */
function pattern(
  id: string,
  columns: number,
  rows: number,
  hex: (variant: number) => string,
  ground = "",
): string {
  const size = `width="${columns * HEX.pitch}" height="${rows * HEX.height}"`;
  const hexes = range(columns + 1).flatMap((column) =>
    range(column % 2 ? rows : rows + 1).map((row) =>
      shifted(
        column * HEX.pitch,
        (row + (column % 2) / 2) * HEX.height,
        hex((column % columns) * rows + (row % rows)),
      ),
    ),
  );
  return `<pattern id="cs-map-${id}" patternUnits="userSpaceOnUse" ${size}>${ground && `<rect ${size} ${ground}/>`}${hexes.join("")}</pattern>`;
}

const FRONTIER = path(
  "M40 0l-20 34.5h-40l-20-34.5l20-34.5h40z",
  'class="cs-map-frontier" fill="#f6efe0" stroke="#a6977a" stroke-dasharray="3 4" stroke-linejoin="round"',
);

const MIST =
  path(`M0 0${OUTLINE}`, 'fill="#f4f6f3" fill-opacity=".5"') +
  path(
    "M-17-17q7-5 14 0t14 0M-29-4q7-5 14 0t14 0t14 0t14 0M-24 9q7-5 14 0t14 0t14 0M-10 22q7-5 14 0t14 0",
    stroke("#fff", 5.5, 'stroke-opacity=".85"'),
  );

const STORM =
  path(`M0 0${OUTLINE}`, 'fill="#4d3a78" fill-opacity=".2"') +
  path(
    "M-12-31l-4 9M2-31l-4 9M16-31l-4 9M-29-6l-4 9M33-6l-4 9M-12 21l-4 9M2 21l-4 9M16 21l-4 9",
    stroke("#4d3a78", 1.5),
  );

/** Stripes mean hidden from players. */
function veil(): string {
  const [width, height] = [12, 12];
  const stripe = `M0 ${height}L${width} 0`;
  const stripes = [-width, 0, width].map((x) => shifted(x, 0, path(stripe, stroke(INK.text, 2.5))));
  return `<pattern id="cs-map-veil" patternUnits="userSpaceOnUse" width="${width}" height="${height}"><g opacity=".42"><rect width="${width}" height="${height}" fill="${INK.text}" fill-opacity=".4"/>${stripes.join("")}</g></pattern>`;
}

function patterns(): string {
  const seam = path(`M0 0${OUTLINE}`, stroke(INK.plate, 1, 'stroke-opacity=".3"'));
  const lattice = path(`M0 0${OUTLINE}`, `class="cs-map-lattice" ${stroke(INK.lattice, 1)}`);
  const grid = path(`M0 0${OUTLINE}`, stroke(INK.text, 1, 'stroke-opacity=".3"'));
  const plain = { frontier: FRONTIER, mist: MIST, storm: STORM, lattice, grid };
  return [
    veil(),
    ...TERRAINS.map((terrain) =>
      pattern(
        terrain,
        4,
        3,
        (variant) => seam + terrainGlyphs(terrain, variant),
        `fill="${TERRAIN_FILLS[terrain]}"`,
      ),
    ),
    ...Object.entries(plain).map(([id, hex]) => pattern(id, 2, 1, () => hex)),
  ].join("");
}

/** As one bare path, which costs much less to repeat than a `<symbol>`. */
async function symbol(name: string): Promise<string> {
  const file = await (await fetch(iconURL(name))).text();
  const paths = new DOMParser().parseFromString(file, "image/svg+xml").querySelectorAll("path");
  return `<path id="cs-map-${name}" d="${[...paths].map((part) => part.getAttribute("d")).join("M0 0")}"/>`;
}

let loaded: string | undefined;

/** The fills and icons that every drawing of the map refers to. */
export async function definitions(): Promise<string> {
  if (loaded) return loaded;
  const [symbols] = await Promise.all([Promise.all(MAP_ICONS.map(symbol)), loadFaces()]);
  return (loaded = `<defs>${patterns()}${symbols.join("")}</defs>`);
}

/** The definitions, less the icons that a drawing does not use. */
export function trimmedFor(drawing: string, all: string): string {
  return all.replaceAll(/<path id="([^"]+)"[^>]*>/g, (icon, id) =>
    drawing.includes(`"#${id}"`) ? icon : "",
  );
}
