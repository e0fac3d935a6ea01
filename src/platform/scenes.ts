import type { AnyDocument } from "./documents.ts";
import { isV14, systemPath } from "./system.ts";

export interface Background {
  src: string | null;
  color: string;
}

const FIRST_LEVEL = "defaultLevel0000";

/** The part of a new scene's data that shows a picture, with no fog over it. v14 keeps pictures on Levels. */
export function backgroundData(name: string, { src, color }: Background): object {
  // Given no thumbnail, Foundry draws one and saves it as a file in the world.
  const thumbnail = src?.startsWith(systemPath("")) && { thumb: src };
  return isV14()
    ? { ...thumbnail, levels: [{ _id: FIRST_LEVEL, name, background: { src, color } }], fog: { mode: 0 } }
    : { ...thumbnail, background: { src }, backgroundColor: color, fog: { exploration: false } };
}

/** The documents that hold a scene's `background.src`. */
export function backgroundHolders(scene: Scene.Implementation): AnyDocument[] {
  return isV14() ? embeddedIn(scene, "levels") : [scene];
}

export function picturesOf(scene: Scene.Implementation): unknown[] {
  return backgroundHolders(scene).flatMap(
    ({ _source }) => foundry.utils.getProperty(_source, "background.src") ?? [],
  );
}

type Rectangle = Record<"x" | "y" | "width" | "height", number>;

/** The data for a tile that covers a rectangle. v14 places a tile by its center. */
export function tileAt({ x, y, width, height }: Rectangle): Rectangle {
  return isV14() ? { x: x + width / 2, y: y + height / 2, width, height } : { x, y, width, height };
}

/** Makes a tile match such data. In a world that has moved from v13 to v14, it is anchored by its corner. */
export function tileUpdate({ x, y, width, height, texture }: Rectangle & { texture: { src: unknown } }) {
  return { x, y, width, height, "texture.src": texture.src, "texture.anchorX": 0.5, "texture.anchorY": 0.5 };
}

/** One of a scene's collections, or none if this version has no such thing. */
export function embeddedIn(scene: Scene.Implementation, collection: string): AnyDocument[] {
  return collection in scene._source ? [...(Reflect.get(scene, collection) as Iterable<AnyDocument>)] : [];
}

/**
 * Where a new token stands: beside the party, whatever floor that is on. v14 shows a token only on its Level.
 * `scene` is missing if it is yet to be made.
 */
export function footingOn(scene?: Scene.Implementation): object {
  const [first] = scene ? embeddedIn(scene, "levels") : [];
  const friend = scene?.tokens.find(({ actorLink }) => actorLink);
  const { level = first?.id ?? FIRST_LEVEL, elevation = 0 } = (friend?._source ?? {}) as {
    level?: string;
    elevation?: number;
  };
  return isV14() ? { level, elevation } : { elevation };
}
