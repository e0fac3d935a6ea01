import { isUndefined, omitBy } from "es-toolkit";
import type { Underlay } from "../campaign/map/atlas.ts";
import { refuse, type Play } from "../core/play.ts";

/** With null, takes the picture away. */
export function setUnderlay({ campaign: { atlas } }: Play, { picture }: { picture: Underlay | null }): void {
  if (picture) atlas.underlay = { ...picture };
  else delete atlas.underlay;
}

export type Alignment = { [Measure in Exclude<keyof Underlay, "src">]?: number | undefined };

export function alignUnderlay({ campaign: { atlas } }: Play, alignment: Alignment): void {
  const underlay = atlas.underlay ?? refuse({ reason: "noUnderlay" });
  Object.assign(underlay, omitBy(alignment, isUndefined));
}
