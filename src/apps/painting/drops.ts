import { hexUnder } from "../../data/map-layout.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { AtlasWindow } from "../atlas/window.ts";
import { closest, droppedUuid } from "../base/dom.ts";
import { dropOnHex, dropOnRegion } from "../places/dropping.ts";

/** `[data-land]` names a terrain or a painted region. The rest of the panel stands for the selected hex. */
const ZONES = "[data-land], .cs-atlas-viewport, .cs-atlas-scroll:not([data-takes-no-drop])";

/** Lets the GM drop a document on a hex, on the panel, or on a brush. */
export function listenForDrops(atlas: AtlasWindow, element: HTMLElement): void {
  const zoneAt = ({ target }: Event) => (game.user.isGM ? closest(target, ZONES) : null);
  const hexAt = (event: DragEvent): Coord | null =>
    atlas.map && zoneAt(event) === atlas.map.viewport ? hexUnder(atlas.map.camera.pointAt(event)) : null;
  const light = (zone: HTMLElement | null, at: Coord | null): void => {
    for (const each of element.querySelectorAll(ZONES))
      each.classList.toggle("is-drop-target", each === zone && !at);
    atlas.map?.showTarget(at);
  };
  const dropOnLand = async (land: Id, uuid: string | undefined): Promise<void> => {
    await dropOnRegion(land, uuid);
    await atlas.editing.showLand(land);
  };

  element.addEventListener("dragover", (event) => {
    if (zoneAt(event)) event.preventDefault();
    light(zoneAt(event), hexAt(event));
  });
  element.addEventListener("dragleave", () => light(null, null));
  element.addEventListener("drop", (event) => {
    const zone = zoneAt(event);
    light(null, null);
    if (!zone) return;
    const uuid = droppedUuid(event);
    // Words that are dragged into a field stay words.
    if (closest(event.target, "input, textarea") && !uuid) return;
    event.preventDefault();
    if (zone.dataset.land) return void dropOnLand(zone.dataset.land, uuid);
    const at = hexAt(event) ?? atlas.selected;
    atlas.editing.turn(true);
    atlas.inspect(at);
    void dropOnHex(at, uuid);
  });
}
