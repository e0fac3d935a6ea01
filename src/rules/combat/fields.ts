/** One side's distance fields, from the front line back. */
export const FIELDS = ["short", "middle", "far"] as const;

export type Field = (typeof FIELDS)[number];
