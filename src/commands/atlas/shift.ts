import type { Point } from "../../data/map-layout.ts";
import type { AnyDocument } from "../../platform/documents.ts";
import { embeddedIn } from "../../platform/scenes.ts";
import type { ChangeSet } from "../engine/change-set.ts";
import { storedAt, uuidOf } from "../engine/change.ts";

const AT_A_POINT = ["tokens", "notes", "tiles", "drawings", "lights", "sounds", "templates"];

interface Shape extends Partial<Point> {
  points?: number[];
  /** On v14: what an emanation spreads from. */
  base?: Shape;
}

/**
 * A scene counts from its top left, so when it grows that way, everything on it must move to stay over its
 * hex.
 */
export function shiftAdditions(
  changes: ChangeSet,
  scene: Scene.Implementation,
  by: Point,
  except: AnyDocument[],
): void {
  const point = ({ x = 0, y = 0 }: Partial<Point>) => ({ x: x + by.x, y: y + by.y });
  const pairs = (numbers: number[]): number[] =>
    numbers.map((value, place) => value + (place % 2 ? by.y : by.x));
  const shape = (old: Shape): Shape => ({
    ...old,
    ...(old.x !== undefined && point(old)),
    ...(old.points && { points: pairs(old.points) }),
    ...(old.base && { base: shape(old.base) }),
  });

  const settled = new Set(changes.changes.map(uuidOf));
  for (const document of AT_A_POINT.flatMap((collection) => embeddedIn(scene, collection))) {
    if (!except.includes(document) && !settled.has(document.uuid))
      changes.set(document, point(document._source));
  }
  for (const wall of embeddedIn(scene, "walls"))
    changes.set(wall, { c: pairs(storedAt(wall, "c") as number[]) });
  for (const region of embeddedIn(scene, "regions")) {
    changes.set(region, { shapes: (storedAt(region, "shapes") as Shape[]).map(shape) });
  }
}
