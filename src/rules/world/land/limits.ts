import { sumBy } from "es-toolkit";
import { refuse } from "../../play.ts";
import { CHUNK_SPAN, MAX_HEXES, type Atlas } from "../atlas.ts";

/** Refuses if the atlas holds more than it may, or would with `more` hexes. */
export function requireSpace({ chunks }: Pick<Atlas, "chunks">, more = 0): void {
  if (Object.keys(chunks).length * CHUNK_SPAN ** 2 + more <= MAX_HEXES) return;
  const count = sumBy(Object.values(chunks), (chunk) => Object.keys(chunk).length) + more;
  if (count > MAX_HEXES) refuse({ reason: "atlasFull", limit: MAX_HEXES });
}
