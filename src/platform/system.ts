export const SYSTEM_ID = "curved-sword";

/** A file of ours, as Foundry wants it written: no leading slash, so that a route prefix works. */
export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}
