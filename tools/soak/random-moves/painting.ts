import { hexAt } from "../../../src/rules/campaign/map/atlas.ts";
import { hexesAround, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import { TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { typedTextIn } from "../audit/text.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { here } from "./picks.ts";

const REGIONS = ["RegionOfTheFens0", "RegionOfTheMoor0"];

/** Near the party, where it has the most to disturb. */
function stroke(now: Situation): Coord[] {
  const { random } = now;
  const center = random.pick(hexesAround(here(now), 2));
  return hexesAround(center, random.between(0, 1));
}

export const GM_PAINTING_MOVES: RandomMoves = {
  paintTerrain: (now) => ({ at: stroke(now), terrain: now.random.pick(TERRAINS) }),
  // The audit looks for typed words afterwards.
  eraseHexes: (now) => ({
    at: stroke(now).filter((at) => typedTextIn(hexAt(now.campaign.atlas, at)).length === 0),
  }),
  paintRegion(now) {
    const region = now.random.pick([...REGIONS, null]);
    return { region, at: stroke(now), name: region ?? undefined };
  },
  renameRegion: ({ random }) => ({ region: random.pick(REGIONS), name: random.pick(["Fens", ...REGIONS]) }),
  removeRegion: ({ random }) => ({ region: random.pick(REGIONS) }),
  setUnderlay: ({ random }) => ({
    picture: random.oneIn(3)
      ? null
      : { src: "icons/svg/book.svg", x: -200, y: -200, width: 400, height: 400 },
  }),
  alignUnderlay: ({ random }) => ({ x: random.between(-300, 0) }),
};
