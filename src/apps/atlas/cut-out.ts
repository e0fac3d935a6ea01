import { boxAround, HEX, widened, type Box } from "../../data/map-layout.ts";
import { stamped } from "./art/ink.ts";
import { gridOver, hexesPictured, laidIn, loadPicture, pictureSource, wholePicture } from "./art/underlay.ts";
import type { Chart } from "./chart.ts";
import { hexesIn } from "./map/chunk-layers.ts";

const DENSITY = 2;
const LONGEST_SIDE = 4096;

/**
 * The GM's picture within a box, for a file that stands alone. The file holds only the pixels that it shows, since
 * anyone who has it could lift a mask. A picture that does not load is left out, and the terrain shows instead.
 */
export async function cutOut(chart: Chart, box: Box): Promise<string> {
  const { underlay } = chart.atlas;
  if (!underlay) return "";
  const near = hexesIn(widened(box, HEX.width / 2)).flatMap((at) => chart.see(at) ?? []);
  const hexes = hexesPictured(chart, near);
  const picture = (chart.secret || hexes.length > 0) && (await loadPicture(underlay.src));
  if (!picture) return "";
  const part = chart.secret ? underlay : boxAround(hexes);
  const scale = Math.min(DENSITY, LONGEST_SIDE / Math.max(part.width, part.height));
  const [width, height] = [part.width, part.height].map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen?.setTransform(scale, 0, 0, scale, -part.x * scale, -part.y * scale);
  if (!chart.secret) pen?.clip(new Path2D(stamped(hexes)));
  pen?.drawImage(picture, underlay.x, underlay.y, underlay.width, underlay.height);
  const laid = chart.secret ? wholePicture(part) : laidIn(part) + gridOver(hexes);
  return pictureSource(canvas.toDataURL("image/webp")) + laid;
}
