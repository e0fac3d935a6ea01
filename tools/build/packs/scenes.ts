import { BATTLEFIELD_BACKGROUND, battlefieldScene } from "../../../src/data/battlefield.ts";
import { stableId } from "../../../src/data/compendia.ts";
import { stamped, type Pack } from "./document.ts";

/** In v13's shape, which is what its stamp says: `keepBattlefieldPicture` sees to v14. */
export function scenes(): Pack {
  const { src, color } = BATTLEFIELD_BACKGROUND;
  const scene = {
    ...battlefieldScene("Battlefield"),
    thumb: src,
    background: { src },
    backgroundColor: color,
  };
  return { documents: [stamped({ _id: stableId("battlefield"), ...scene })] };
}
