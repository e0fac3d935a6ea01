import { centerOf, type Box } from "../../../data/map-layout.ts";
import { keyOf, neighborsOf, type Coord } from "../../../rules/campaign/map/geometry.ts";

/** The map's own colours. They are attributes, not styles, so that an export needs no stylesheet. */
export const INK = {
  paper: "#ebe2cd",
  lattice: "#dfd4bb",
  plate: "#fdfaf2",
  text: "#26211b",
  muted: "#625847",
  edge: "#857860",
  party: "#076466",
  harm: "#8a1f28",
  gold: "#f0c65a",
  goldEdge: "#4a3410",
  goldText: "#6f4e0e",
  goldSoft: "#f5e3b3",
} as const;

export const ROUND = 'stroke-linecap="round" stroke-linejoin="round"';

/** A hex's outline, from its centre. */
export const OUTLINE = "m44 0l-22 38h-44l-22-38l22-38h44z";

/** Each side of a hex, from its centre, in the order of `HEX_SIDES`. */
const EDGES = ["m-22-38h44", "m22-38l22 38", "m44 0l-22 38", "m22 38h-44", "m-22 38l-22-38", "m-44 0l22-38"];

function moveTo(at: Coord): string {
  const { x, y } = centerOf(at);
  return `M${x} ${y}`;
}

/** One path that repeats a shape at each hex, which is far cheaper to draw than an element for each. */
export function stamped(hexes: readonly Coord[], shape = OUTLINE): string {
  return hexes.map((at) => moveTo(at) + shape).join("");
}

/** The sides of these hexes that face outward. */
export function edgesOf(hexes: readonly Coord[], isInside: (at: Coord) => unknown): string {
  return hexes
    .flatMap((at) => neighborsOf(at).map((next, side) => (isInside(next) ? "" : moveTo(at) + EDGES[side])))
    .join("");
}

/** The outer edge of a set of hexes. */
export function borderOf(hexes: readonly Coord[]): string {
  const inside = new Set(hexes.map(keyOf));
  return edgesOf(hexes, (at) => inside.has(keyOf(at)));
}

export function rect({ x, y, width, height }: Box, look: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${look}/>`;
}

export function path(d: string, attributes: string): string {
  return d && `<path d="${d}" ${attributes}/>`;
}

export function stroke(colour: string, width: number, more = ""): string {
  return `fill="none" stroke="${colour}" stroke-width="${width}" ${ROUND} ${more}`;
}

export function shifted(x: number, y: number, markup: string, scale = 1): string {
  return `<g transform="translate(${x} ${y})${scale === 1 ? "" : ` scale(${scale})`}">${markup}</g>`;
}

export function placed(at: Coord, markup: string, down = 0, scale = 1): string {
  const { x, y } = centerOf(at);
  return markup && shifted(x, y + down, markup, scale);
}

const ICON_SIZE = 512;

/** One of the icons in the map's definitions, centred on the origin. */
export function icon(name: string, size: number, colour: string): string {
  const scale = size / ICON_SIZE;
  return `<use href="#cs-map-${name}" transform="matrix(${scale} 0 0 ${scale} ${-size / 2} ${-size / 2})" fill="${colour}"/>`;
}

/** From -1 to 1, and always the same for the same numbers, so that everyone's map is drawn alike. */
export function wobble(...seeds: number[]): number {
  return Math.sin(seeds.reduce((sum, seed) => sum * 7.31 + seed * 12.9898, 1) * 437.5);
}
