// The map as a file that stands alone, with its icons and fonts inside it.
import { memoize } from "es-toolkit";
import { boxAround, HEX, type Box } from "../../data/map-layout.ts";
import { systemPath } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { definitions, trimmedFor } from "./art/definitions.ts";
import { drawParty, drawPassing, drawPursuers } from "./art/figures.ts";
import { INK, rect, shifted } from "./art/ink.ts";
import { drawChunk } from "./art/land.ts";
import { legend } from "./art/legend.ts";
import { escaped, FACES, lettered, widthOf } from "./art/lettering.ts";
import { compassRose } from "./art/ornaments.ts";
import { extentOf, type Chart } from "./chart.ts";
import { cutOut } from "./cut-out.ts";
import { chunksIn } from "./map/chunk-layers.ts";

interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  svg: string;
}

async function fontFace({ family, file }: { family: string; file: string }): Promise<string> {
  const font = await fetch(foundry.utils.getRoute(systemPath(`assets/fonts/${file}-latin-600-normal.woff2`)));
  const data = btoa(String.fromCharCode(...new Uint8Array(await font.arrayBuffer())));
  return `@font-face{font-family:"${family}";font-weight:600;src:url(data:font/woff2;base64,${data})}`;
}

const fontFaceOnce = memoize(fontFace);

export function paperIn(box: Box): string {
  return rect(box, `fill="${INK.paper}"`) + rect(box, 'fill="url(#cs-map-lattice)"');
}

/** The GM's picture lies under the land that they paint, and over the land that players have explored. */
function withPicture({ secret }: Chart, land: string, picture: string): string[] {
  return secret ? [picture, land] : [land, picture];
}

function mapIn(chart: Chart, box: Box, picture: string): string {
  const drawings = chunksIn(box).map((chunk) => drawChunk(chart, chunk, "near"));
  const [land, lines, markers, labels] = (["land", "lines", "markers", "labels"] as const).map((layer) =>
    drawings.map((drawing) => drawing[layer]).join(""),
  );
  return [
    paperIn(box),
    ...withPicture(chart, land ?? "", picture),
    lines,
    drawPassing(chart),
    markers,
    labels,
    drawPursuers(chart),
  ].join("");
}

/** `draw` is called once the fonts are in, since it measures words. */
export async function pictureFile(box: Box, { width, height }: Size, draw: () => string): Promise<string> {
  const all = await definitions();
  const body = draw();
  const needed = Object.values(FACES).filter(({ family }) => body.includes(family));
  const fonts = (await Promise.all(needed.map(fontFaceOnce))).join("");
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" preserveAspectRatio="none" color="${INK.text}">` +
    `<style>${fonts}</style>${trimmedFor(body, all)}${body}</svg>\n`
  );
}

const FOOT = 96;
const LEAST_WIDTH = 1170;

function foot(width: number, title: string, day: number): string {
  let x = 28;
  const entries = legend().map(({ label, swatch }) => {
    const entry = shifted(x + 14, 68, swatch + shifted(19, 4, lettered(label, "text", INK.text)));
    x += widthOf(label, "text") + 50;
    return entry;
  });
  const stretch = Math.min(2, (width - 200) / widthOf(title, "display"));
  return [
    rect({ x: 0, y: 0, width, height: FOOT }, `fill="#f6efe0" stroke="${INK.edge}"`),
    shifted(28, 40, lettered(title, "display", INK.text), stretch),
    shifted(
      width - 28,
      40,
      lettered(t("Chronicle.day", { day }), "display", INK.muted, 'text-anchor="end"'),
      1.4,
    ),
    ...entries,
  ].join("");
}

/** Everything on a chart, with a title, a compass and a legend. */
export async function printedMap(chart: Chart, title: string, day: number): Promise<Picture> {
  const land = boxAround(extentOf(chart), 1.5 * HEX.height);
  const width = Math.max(LEAST_WIDTH, land.width + 2 * HEX.pitch);
  const map = { ...land, x: land.x - (width - land.width) / 2, width };
  const page = { ...map, height: map.height + FOOT };
  const bottom = map.y + map.height;
  const picture = await cutOut(chart, map);
  const draw = (): string =>
    [
      `<title>${escaped(title)}</title>`,
      mapIn(chart, map, picture),
      drawParty(chart),
      shifted(map.x + width - 60, bottom - 56, compassRose()),
      shifted(map.x, bottom, foot(width, title, day)),
      rect(page, `fill="none" stroke="${INK.text}" stroke-width="8"`),
    ].join("");
  return { svg: await pictureFile(page, page, draw), width, height: page.height };
}
