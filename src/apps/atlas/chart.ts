import { allHexes, hexAt, type Atlas } from "../../rules/world/atlas.ts";
import type { Coord } from "../../rules/world/geometry.ts";
import { asPlayersSee, type Hex } from "../../rules/world/hex.ts";

/** The atlas as one reader may see it. Whatever draws or describes a hex gets it from here. */
export interface Chart {
  atlas: Atlas;
  /** It shows what players have not found. */
  secret: boolean;
  see(at: Coord): Hex | undefined;
}

export function chartOf(atlas: Atlas, withSecrets = false): Chart {
  const secret = withSecrets && game.user.isGM;
  return { atlas, secret, see: (at) => (secret ? hexAt(atlas, at) : asPlayersSee(hexAt(atlas, at))) };
}

/** Where the chart is not blank. */
export function extentOf({ atlas, secret }: Chart): readonly Coord[] {
  return allHexes(atlas).filter(({ sight }) => secret || sight !== "hidden");
}
