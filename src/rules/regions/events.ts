import type { Coord } from "../campaign/map/geometry.ts";
import type { Id } from "../core/actor.ts";

/** `batch` is what the ids of all that came from the file are made from. */
export type RegionEvent =
  | { type: "regionLoaded"; title: string; batch: Id; center: Coord | null; counts: RegionCounts }
  | { type: "adventureBegun"; title: string; about: string; batch: Id };

export type RegionCounts = Record<
  "hexes" | "settlements" | "people" | "foes" | "jobs" | "rumors" | "tables" | "pages",
  number
>;

export type RegionRefusal =
  | { reason: "notARegion" | "regionNotText" | "regionIsEmpty" | "atlasNotEmpty" }
  /** `detail` is what the browser says of it, with the place. */
  | { reason: "regionIsCut"; detail: string }
  /** `place` is the name of one of its settlements or people. */
  | { reason: "regionIsHere"; place: string }
  | { reason: "regionIsNewer"; version: number }
  | { reason: "regionFileTooLarge"; limit: number }
  | { reason: "regionHoldsTooMany"; part: string; limit: number }
  /** `where` is the path to a value in the file, such as `hexes.3.terrain`. */
  | { reason: "regionBadValue" | "regionBadKey"; where: string; found: string }
  | { reason: "regionLacksValue"; where: string };
