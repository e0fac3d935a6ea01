import type { Campaign } from "../campaign.ts";
import { refuse } from "../play.ts";
import { hexAt, partyHex } from "./atlas.ts";
import type { Coord } from "./geometry.ts";
import type { Hex } from "./hex.ts";

/** The party's hex, for a rule that makes no sense off the map. */
export function requireHere({ atlas }: Campaign): Hex {
  return partyHex(atlas) ?? refuse({ reason: "noJourney" });
}

export function requireHex({ atlas }: Campaign, at: Coord): Hex {
  return hexAt(atlas, at) ?? refuse({ reason: "noSuchHex" });
}
