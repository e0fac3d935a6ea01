// A map scene's picture is cut into locked tiles. A new background would make every client load the scene again.
import { range } from "es-toolkit";
import { HEX, type Box } from "../../data/map-layout.ts";
import type { AnyDocument } from "../../platform/documents.ts";
import { backgroundHolders, picturesOf, tileAt, tileUpdate } from "../../platform/scenes.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CHUNK_SPAN } from "../../rules/campaign/map/atlas.ts";
import { ORIGIN } from "../../rules/campaign/map/geometry.ts";
import type { Frame } from "../definitions/map-frame.ts";
import type { MapScene } from "../definitions/map.ts";
import type { ChangeSet } from "../engine/change-set.ts";
import { storedAt } from "../engine/change.ts";
import { boxOf, OUR_FLAG, type Projection } from "./frame.ts";
import { idForHex } from "./places.ts";

/** Under any tile that the GM adds. */
const SORT = -1_000_000;

/** Where a length is cut. The cuts are fixed to the atlas, so they stay as a scene grows. */
function cuts(from: number, length: number, span: number) {
  const to = from + length;
  return range(Math.floor(from / span + 0.5), Math.ceil(to / span + 0.5)).map((index) => {
    const start = Math.max(from, (index - 0.5) * span);
    return { index, start, length: Math.min(to, (index + 0.5) * span) - start };
  });
}

/** Each tile's id, and the part of the map that it shows: a chunk's worth of hexes, or less at the edges. */
export function tilesOf(frame: Frame): { id: string; box: Box }[] {
  const { x, y, width, height } = boxOf(frame);
  return cuts(x, width, CHUNK_SPAN * HEX.pitch).flatMap((column) =>
    cuts(y, height, CHUNK_SPAN * HEX.height).map((row) => ({
      id: idForHex("Land", { q: column.index, r: row.index }),
      box: { x: column.start, y: row.start, width: column.length, height: row.length },
    })),
  );
}

/** Its edges are on even pixels, so that its center is on a whole one. */
function placeOf({ x, y, width, height }: Box, projection: Projection): Box {
  const even = (pixel: number): number => 2 * Math.round(pixel / 2);
  const [from, to] = [projection.pointAt(ORIGIN, x, y), projection.pointAt(ORIGIN, x + width, y + height)];
  const [left, top] = [even(from.x), even(from.y)];
  return tileAt({ x: left, y: top, width: even(to.x) - left, height: even(to.y) - top });
}

export function tileData({ frame, tiles }: MapScene, projection: Projection) {
  return tilesOf(frame)
    .filter(({ id }) => id in tiles)
    .map(({ id, box }) => ({
      _id: id,
      ...placeOf(box, projection),
      texture: { src: tiles[id] },
      locked: true,
      sort: SORT,
      flags: { [SYSTEM_ID]: { atlas: true } },
    }));
}

export function mapTilesOn(scene: Scene.Implementation): AnyDocument[] {
  return scene.tiles.filter((tile) => tile.id?.startsWith("Land") === true && !!storedAt(tile, OUR_FLAG));
}

/** A scene saved in format 1 has the whole map as its background. */
const isDrawnByUs = (src: unknown): boolean => String(src).includes(`${SYSTEM_ID}-map-`);

/** Whether the GM has given it a background, which our tiles would cover. */
export function isRepainted(scene: Scene.Implementation): boolean {
  return !picturesOf(scene).every(isDrawnByUs);
}

export function writeTiles(
  changes: ChangeSet,
  scene: Scene.Implementation,
  map: MapScene,
  projection: Projection,
): void {
  for (const holder of backgroundHolders(scene))
    if (isDrawnByUs(storedAt(holder, "background.src"))) changes.set(holder, { "background.src": null });
  const wanted = tileData(map, projection);
  for (const tile of mapTilesOn(scene)) if (!wanted.some(({ _id }) => _id === tile.id)) changes.delete(tile);
  for (const data of wanted) {
    const tile = scene.tiles.get(data._id);
    if (tile) changes.set(tile, tileUpdate(data));
    else changes.create("Tile", data, scene);
  }
}
