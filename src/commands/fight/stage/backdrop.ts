import { isEqual } from "es-toolkit";
import { BATTLEFIELD } from "../../../data/battlefield.ts";
import { backdropPictures, scenePicture } from "../../../data/fight-pictures.ts";
import {
  backdropTileId,
  backdropTilesOn,
  hasStockPicture,
  placementOf,
} from "../../../documents/battlefield.ts";
import { tileAt, tileUpdate } from "../../../platform/scenes.ts";
import { hasStarted, type Fight } from "../../../rules/campaign/fight.ts";
import { backdropOf, PLAIN_BACKDROP, type Backdrop } from "../../../rules/combat/view/backdrop.ts";
import type { Writing } from "../../stores/store.ts";

/* The backdrop is tiles over the battlefield's own picture, since a new background loads the whole scene again. */

/** Under any tile of the GM's. */
const LOWEST_SORT = -1000;

/** `scene` is missing if it is yet to be made. */
export function backdropTiles(backdrop: Backdrop, scene?: Scene) {
  if (isEqual(backdrop, PLAIN_BACKDROP)) return [];
  const { x, y, scale } = placementOf(scene);
  const [width, height] = [Math.round(BATTLEFIELD.width * scale), Math.round(BATTLEFIELD.height * scale)];
  return [...backdropPictures(backdrop), scenePicture("fields")].map((src, layer) => ({
    _id: backdropTileId(layer),
    ...tileAt({ x, y, width, height }),
    texture: { src },
    locked: true,
    sort: LOWEST_SORT + layer,
  }));
}

/** A GM's own scene, and a battlefield to which they have given a picture, stay as they are. */
export function showBackdrop({ after, changes }: Writing, fight: Fight, scene: Scene | undefined): void {
  if (!scene || !hasStockPicture(scene)) return;
  const wanted = backdropTiles(backdropOf(after, fight), scene);
  for (const tile of backdropTilesOn(scene))
    if (!wanted.some(({ _id }) => _id === tile.id)) changes.delete(tile);
  for (const data of wanted) {
    const tile = scene.tiles.get(data._id);
    if (tile) changes.set(tile, tileUpdate(data), { loose: true });
    else changes.create("Tile", data, scene);
  }
}

/** A fight may have been prepared while the party was elsewhere, and a lair goes out of sight with its foes. */
export function refreshBackdrop(
  writing: Writing,
  combat: Combat.Implementation,
  old: Fight,
  fight: Fight,
): void {
  // Staging a newcomer shows it already.
  if (Object.keys(fight.combatants).some((id) => !combat.combatants.has(id))) return;
  const sightChanged = writing.events.some(({ type }) =>
    ["fighterHidden", "fighterRevealed", "leftFight"].includes(type),
  );
  if (sightChanged || (hasStarted(fight) && !hasStarted(old))) showBackdrop(writing, fight, combat.stage);
}
