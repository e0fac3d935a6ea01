import type { Projection } from "../../../commands/atlas/frame.ts";
import { centerOf, HEX, holds, widened, type Box } from "../../../data/map-layout.ts";
import { keyOf } from "../../../rules/campaign/map/geometry.ts";
import { drawPassing, drawPursuers, hexesPassed } from "../art/figures.ts";
import { drawHexes } from "../art/land.ts";
import { loadFaces } from "../art/lettering.ts";
import { labelFor } from "../art/markers.ts";
import { settlementsByChunk, type Chart } from "../chart.ts";
import { cutOut } from "../cut-out.ts";
import { chunksIn, hexesIn } from "../map/chunk-layers.ts";
import { paperIn, pictureFile } from "../picture.ts";

/** How far from a hex's center its drawing reaches, and how far the longest label does. */
const REACH = HEX.height;
const LABEL_REACH = 3 * HEX.pitch;

interface TilePicture {
  /** All that it is drawn from. */
  sources: unknown[];
  draw: () => Promise<string>;
}

/** A tile holds only what reaches into it, so a step changes few. The party is left out, since its token is there. */
export async function tilePictures(chart: Chart, projection: Projection): Promise<(box: Box) => TilePicture> {
  await loadFaces();
  const [passed, figures] = [hexesPassed(chart), [drawPassing(chart), drawPursuers(chart)]];
  const settlements = settlementsByChunk(chart);
  return (box) => {
    const far = widened(box, LABEL_REACH);
    const [passing = "", pursuers = ""] = passed.some((at) => holds(far, centerOf(at))) ? figures : [];
    const chunks = chunksIn(far)
      .map(keyOf)
      .flatMap((key) => [chart.atlas.chunks[key], settlements.get(key)]);
    const body = (picture: string): string => {
      const { land, lines, markers } = drawHexes(chart, hexesIn(widened(box, REACH)), "near");
      const labels = hexesIn(far)
        .flatMap((at) => chart.see(at) ?? [])
        .map(labelFor);
      return [paperIn(widened(box, 1)), land, picture, lines, passing, markers, ...labels, pursuers].join("");
    };
    return {
      sources: [box, chart.atlas.underlay, passing, pursuers, ...chunks],
      draw: async () => {
        const picture = await cutOut(chart, box);
        return pictureFile(box, projection.sizeOf(box), () => body(picture));
      },
    };
  };
}
