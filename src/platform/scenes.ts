import type { AnyDocument } from "./documents.ts";
import { isV14 } from "./system.ts";

export interface Background {
  src: string;
  color: string;
}

/** The part of a new scene's data that shows a picture, with no fog over it. v14 keeps pictures on Levels. */
export function backgroundData(name: string, { src, color }: Background): object {
  return isV14()
    ? { levels: [{ _id: "defaultLevel0000", name, background: { src, color } }], fog: { mode: 0 } }
    : { background: { src }, backgroundColor: color, fog: { exploration: false } };
}

/** The documents that hold a scene's `background.src`. */
export function backgroundHolders(scene: Scene.Implementation): AnyDocument[] {
  return isV14() ? embeddedIn(scene, "levels") : [scene];
}

/** One of a scene's collections, or none if this version has no such thing. */
export function embeddedIn(scene: Scene.Implementation, collection: string): AnyDocument[] {
  return collection in scene._source ? [...(Reflect.get(scene, collection) as Iterable<AnyDocument>)] : [];
}

/** Where a new token stands: beside the party, whatever floor that is on. v14 shows a token only on its Level. */
export function footingOn(scene: Scene.Implementation): object {
  const [first] = embeddedIn(scene, "levels");
  const friend = scene.tokens.find(({ actorLink }) => actorLink);
  const { level = first?.id, elevation = 0 } = (friend?._source ?? {}) as {
    level?: string;
    elevation?: number;
  };
  return isV14() ? { level, elevation } : { elevation };
}
