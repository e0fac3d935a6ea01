// A chapter's own small map, in the atlas's inks. It shows only what every player knows.
import { uniqBy } from "es-toolkit";
import { boxAround, centerOf, HEX, middleOf, type Box, type Point } from "../../data/map-layout.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { settlementIn } from "../../rules/campaign/map/features.ts";
import { keyOf, neighborsOf, type Coord } from "../../rules/campaign/map/geometry.ts";
import type { Chapter } from "../../rules/story/chapter.ts";
import type { Passage } from "../../rules/story/passages.ts";
import { isMilestone } from "../../rules/story/rows.ts";
import { trailOf, type Trail } from "../../rules/story/trail.ts";
import { definitions, trimmedFor } from "../atlas/art/definitions.ts";
import { borderOf, INK, path, placed, shifted, stroke } from "../atlas/art/ink.ts";
import { byTerrain, washed } from "../atlas/art/land.ts";
import { plate, widthOf, type PlateLook } from "../atlas/art/lettering.ts";
import { emblemsOf, isLandmark } from "../atlas/art/markers.ts";
import { curveThrough } from "../atlas/art/ways.ts";
import { chartOf, type Chart } from "../atlas/chart.ts";

/** Its size on the page, in pixels. */
const FRAME = { width: 424, height: 206 };

/** A short trail is not drawn larger than this: so many of the map's units to a pixel. */
const CLOSEST = 1.5;

const PLATE_HEIGHT = 19;

const EMBLEM_SIZE = 22;

/** The atlas may be open too, and two things on a page cannot share an id. */
const renamed = (svg: string): string => svg.replaceAll(/(id="|href="#|url\(#)cs-map-/g, "$1cs-trail-");

function frameAround(hexes: readonly Coord[]): Box & { zoom: number } {
  const box = boxAround(hexes, HEX.height / 4);
  const zoom = Math.max(CLOSEST, box.width / FRAME.width, box.height / FRAME.height);
  const [{ x, y }, width, height] = [middleOf(box), FRAME.width * zoom, FRAME.height * zoom];
  return { x: x - width / 2, y: y - height / 2, width, height, zoom };
}

/** Sets each label below or above its spot. One that would cover another, or leave the frame, is left out. */
function labeler(frame: Box & { zoom: number }, emblems: readonly Coord[]) {
  const { zoom } = frame;
  const size = EMBLEM_SIZE * zoom;
  const taken = emblems
    .map(centerOf)
    .map(({ x, y }): Box => ({ x: x - size / 2, y: y - size / 2, width: size, height: size }));
  const overlaps = (a: Box, b: Box): boolean =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  return (spot: Point, words: string, look: PlateLook, clearance = 13): string => {
    const [width, height] = [
      Math.min(widthOf(words, look.face ?? "text") + 14, 200) * zoom,
      PLATE_HEIGHT * zoom,
    ];
    const x = Math.max(frame.x, Math.min(spot.x - width / 2, frame.x + frame.width - width));
    const box = [clearance, clearance + PLATE_HEIGHT]
      .flatMap((down) => [down, -down - PLATE_HEIGHT])
      .map((down) => ({ x, y: spot.y + down * zoom, width, height }))
      .find(
        (one) =>
          one.y >= frame.y &&
          one.y + height <= frame.y + frame.height &&
          !taken.some((other) => overlaps(one, other)),
      );
    if (!box) return "";
    taken.push(box);
    return shifted(x + width / 2, box.y, plate(words, 0, look), zoom);
  };
}

function landAround(chart: Chart, trodden: readonly Coord[]): string {
  const hexes = uniqBy(
    trodden.flatMap((at) => [at, ...neighborsOf(at)]),
    keyOf,
  ).flatMap((at) => chart.see(at) ?? []);
  return byTerrain(hexes, washed) + path(borderOf(hexes), stroke("#5f5440", 2));
}

function linesOf({ walks, roads }: Trail, zoom: number): string {
  const [walked, worn] = [
    walks.map(curveThrough).join(""),
    roads.map(({ hexes }) => curveThrough(hexes)).join(""),
  ];
  return [
    path(walked + worn, stroke(INK.plate, 6 * zoom, 'stroke-opacity=".85"')),
    path(walked, stroke(INK.party, 3 * zoom, `stroke-dasharray="0 ${6 * zoom}"`)),
    path(worn, stroke(INK.party, 3.5 * zoom)),
  ].join("");
}

/** The drawing's `viewBox` and markup, or nothing if the chapter never touched the map. */
export function trailView(campaign: Campaign, story: readonly Passage[], chapter: Chapter) {
  const chart = chartOf(campaign);
  const trail = trailOf(chart.atlas, story, chapter);
  const stops = chapter.passages.flatMap(({ at }) => at ?? []);
  const all = [...stops, ...trail.walks.flat(), ...trail.roads.flatMap(({ hexes }) => hexes)];
  const trodden = uniqBy(all, keyOf).flatMap((at) => chart.see(at) ?? []);
  if (trodden.length === 0) return undefined;

  const frame = frameAround(trodden);
  const { x, y, width, height, zoom } = frame;
  const landmarks = trodden.filter((hex) => isLandmark(hex) || settlementIn(hex));
  const towns = landmarks.filter(settlementIn);
  const label = labeler(frame, landmarks);
  const milestones = uniqBy(
    chapter.passages.filter(isMilestone).flatMap(({ at, day }) => (at ? { ...at, day } : [])),
    keyOf,
  ).filter((at) => chart.see(at) && !towns.some((hex) => keyOf(hex) === keyOf(at)));
  const emblem = (hex: (typeof landmarks)[number]): string =>
    placed(hex, emblemsOf({ ...hex, q: 0, r: 0 }), 0, Math.min(0.55 * zoom, 1.5));
  const pin = `<circle r="6" fill="${INK.harm}" stroke="${INK.plate}" stroke-width="2"/>`;
  const markup = [
    `<rect x="${x - width}" y="${y - height}" width="${3 * width}" height="${3 * height}" fill="url(#cs-map-lattice)"/>`,
    landAround(chart, trodden),
    linesOf(trail, zoom),
    ...landmarks.map(emblem),
    ...milestones.map((at) => placed(at, pin, 0, zoom)),
    ...towns.map((hex) => label(centerOf(hex), hex.name, { face: "display", fill: INK.text })),
    ...trail.roads.map(({ hexes, trips }) =>
      label(middleOf(boxAround(hexes)), t("Chronicle.trips", { count: trips }), { colour: INK.party }, 6),
    ),
    ...milestones.map((at) => label(centerOf(at), t("Chronicle.day", { day: at.day }), {}, 9)),
  ];
  return { viewBox: [x, y, width, height].join(" "), markup: renamed(markup.join("")) };
}

/** The fills, and those of the icons that these drawings use. */
export async function trailDefinitions(markup: string): Promise<string> {
  return trimmedFor(markup, renamed(await definitions()));
}
