import { centerOf, HEX, holds, widened, type Box } from "../../../data/map-layout.ts";
import { keyOf, type Coord } from "../../../rules/campaign/map/geometry.ts";
import type { Hex } from "../../../rules/campaign/map/hex.ts";
import type { Chart } from "../chart.ts";
import { path, rect, stamped } from "./ink.ts";
import { escaped } from "./lettering.ts";

const GRID = 'fill="url(#cs-map-grid)"';

/** The picture itself, which a drawing holds once however often it lays it. */
export function pictureSource(src: string): string {
  return `<defs><image id="cs-map-picture" href="${escaped(src)}" width="100" height="100" preserveAspectRatio="none"/></defs>`;
}

export function laidIn({ x, y, width, height }: Box): string {
  return `<use href="#cs-map-picture" transform="matrix(${width / 100} 0 0 ${height / 100} ${x} ${y})"/>`;
}

export function isOnPicture({ atlas: { underlay } }: Chart, at: Coord): boolean {
  return !!underlay && holds(underlay, centerOf(at));
}

/** Those in which players see the picture. In a hex that is only glimpsed, it might show more than the terrain. */
export function hexesPictured({ atlas: { underlay } }: Chart, hexes: readonly Hex[]): Hex[] {
  if (!underlay) return [];
  const reach = widened(underlay, HEX.width / 2);
  return hexes.filter((hex) => hex.sight === "explored" && holds(reach, centerOf(hex)));
}

export function gridOver(hexes: readonly Coord[]): string {
  return path(stamped(hexes), GRID);
}

/** What players see of the GM's picture in these hexes. */
export function pictureOver(chart: Chart, hexes: readonly Hex[]): string {
  const { underlay } = chart.atlas;
  const shown = chart.secret ? [] : hexesPictured(chart, hexes);
  if (!underlay || !shown[0]) return "";
  const id = `cs-map-seen-${keyOf(shown[0]).replace(",", "_")}`;
  const clip = `<clipPath id="${id}">${path(stamped(shown), 'shape-rendering="crispEdges"')}</clipPath>`;
  return `${clip}<g clip-path="url(#${id})">${laidIn(underlay)}</g>${gridOver(shown)}`;
}

/** For the GM, with the hexes' lines over it to line it up by. */
export function wholePicture(box: Box): string {
  return laidIn(box) + rect(box, GRID);
}

/** A picture that may be drawn on a canvas, or nothing if it is missing or its server forbids that. */
export function loadPicture(src: string): Promise<HTMLImageElement | undefined> {
  const picture = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  return picture.decode().then(
    () => picture,
    () => undefined,
  );
}
