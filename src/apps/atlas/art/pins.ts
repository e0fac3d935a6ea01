import { groupBy, uniqBy } from "es-toolkit";
import { centerOf } from "../../../data/map-layout.ts";
import { t } from "../../../platform/words.ts";
import { distanceBetween, keyOf, type Coord } from "../../../rules/campaign/map/geometry.ts";
import { partiesAt } from "../../../rules/campaign/together.ts";
import { DAYS_DUE_SOON } from "../../../rules/jobs/queries.ts";
import type { Chart } from "../chart.ts";
import { FIGURES } from "../feature-looks.ts";
import { isTaken } from "./figures.ts";
import { icon, INK, OUTLINE, path, placed, ROUND, shifted, stroke } from "./ink.ts";
import { plate, plateWidth, portrait, type PlateLook } from "./lettering.ts";
import { between, spot } from "./ways.ts";

interface JobPin {
  at: Coord;
  /** The patron's face. */
  img: string;
  daysLeft: number | null;
}

interface RumorPin {
  label: string;
  at: Coord;
}

interface PlannedMove {
  from: Coord;
  to: Coord;
  label: string;
}

export interface NewsMark {
  at: Coord;
  icon: string;
}

/** What is drawn over the land. Jobs come with the nearest deadline first. */
export interface Marks {
  jobs: readonly JobPin[];
  rumors: readonly RumorPin[];
  plans: readonly PlannedMove[];
  news: readonly NewsMark[];
}

/** Its point is at the origin. */
const DROP = "M0 0C-5-9-19-17-19-32a19 19 0 0 1 38 0C19-17 5-9 0 0z";
const HEAD = -32;
const FACE_GROUND = "#5c4219";

export const JOB_PIN =
  path(DROP, `fill="${INK.gold}" stroke="${INK.goldEdge}" stroke-width="1.5" ${ROUND}`) +
  `<circle cy="${HEAD}" r="10" fill="${FACE_GROUND}"/>`;

export const RUMOR_PIN =
  path(DROP, `fill="${INK.plate}" stroke="${INK.goldText}" stroke-width="2" stroke-dasharray="5 4"`) +
  path("M-6-38c0-7.5 13-7.5 13 0c0 5.5-7 5-7 11M0-20v.1", stroke(INK.goldText, 3));

export const PLANNED_HEX = path(
  `M0 0${OUTLINE}`,
  `fill="${INK.plate}" fill-opacity=".45" stroke="${INK.party}" stroke-width="3.5" stroke-dasharray="9 6"`,
);

/** From afar it would be too small to read. */
function closeUp(markup: string): string {
  return `<g class="cs-map-close-up">${markup}</g>`;
}

function daysPlate(daysLeft: number): string {
  const words = daysLeft === 0 ? t("Atlas.Pin.today") : t("Atlas.Pin.days", { count: daysLeft });
  const colors =
    daysLeft <= DAYS_DUE_SOON ? { fill: INK.harm } : { fill: INK.goldSoft, colour: INK.goldEdge };
  const look: PlateLook = { ...colors, edge: "solid", sign: FIGURES.deadline };
  return shifted(23 + plateWidth(words, look) / 2, 0, plate(words, HEAD - 9, look));
}

function jobPin({ img, daysLeft }: JobPin, isFirst: boolean): string {
  const days = isFirst && daysLeft !== null ? closeUp(daysPlate(daysLeft)) : "";
  return `<g data-pin="job">${JOB_PIN}${shifted(0, HEAD, portrait(img, 15, FACE_GROUND))}${days}</g>`;
}

function rumorPlate({ label }: RumorPin, y: number): string {
  return closeUp(plate(label, y, { colour: INK.goldText, edge: "dashed" }));
}

const PIN_GAP = 24;

/** Pins stand aside in a hex that has something else to show. Those that share one fan out behind the most urgent. */
function pinsAt(chart: Chart, at: Coord, jobs: readonly JobPin[], rumors: readonly RumorPin[]): string {
  const crowded = isTaken(chart, at) || partiesAt(chart, at).length > 0;
  const [x, y] = crowded ? [24, -16] : [0, 14];
  const pins = [
    ...jobs.map((job, place) => jobPin(job, place === 0)),
    ...rumors.slice(0, 1).map(() => `<g data-pin="rumor">${RUMOR_PIN}</g>`),
  ].map((pin, place) => shifted(x - place * PIN_GAP, y, pin));
  const plates = rumors.map((rumor, place) => rumorPlate(rumor, (crowded ? 36 : 18) + 20 * place));
  return placed(
    at,
    `<g class="cs-map-figure" data-pins="${keyOf(at)}">${[...pins.toReversed(), ...plates].join("")}</g>`,
  );
}

export function drawPins(chart: Chart, { jobs, rumors }: Marks): string {
  const [jobsAt, rumorsAt] = [groupBy(jobs, ({ at }) => keyOf(at)), groupBy(rumors, ({ at }) => keyOf(at))];
  const hexes = new Map([...rumors, ...jobs.toReversed()].map(({ at }) => [keyOf(at), at]));
  return [...hexes].map(([key, at]) => pinsAt(chart, at, jobsAt[key] ?? [], rumorsAt[key] ?? [])).join("");
}

/** One for a hex, low on its left, where no pin or figure stands. */
export function drawNews(news: readonly NewsMark[]): string {
  const disc = `<circle r="11" fill="${INK.goldSoft}" stroke="${INK.goldEdge}"/>`;
  return uniqBy(news, ({ at }) => keyOf(at))
    .map((mark) => placed(mark.at, closeUp(shifted(-30, 2, disc + icon(mark.icon, 15, INK.goldEdge)))))
    .join("");
}

function arrow(from: Coord, to: Coord): string {
  const [tail, tip] = [centerOf(from), centerOf(to)];
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  const shaft = `M${spot(between(tail, tip, 0.36 / distanceBetween(from, to)))}L${spot(tip)}`;
  return [stroke(INK.plate, 8), stroke(INK.party, 4)]
    .map(
      (look) =>
        path(shaft, look) + placed(to, path("M-11-9L0 0-11 9", `${look} transform="rotate(${angle})"`)),
    )
    .join("");
}

export function drawPlans(plans: readonly PlannedMove[]): string {
  const drawn = plans.map(({ from, to, label }, place) => {
    const rank = plans.slice(0, place).filter((other) => keyOf(other.to) === keyOf(to)).length;
    // On the side away from the arrow.
    const y = centerOf(from).y > centerOf(to).y ? -34 - 20 * rank : 16 + 20 * rank;
    const name = placed(to, plate(label, y, { colour: INK.party, edge: "dashed" }));
    const move = rank > 0 || distanceBetween(from, to) === 0 ? "" : placed(to, PLANNED_HEX) + arrow(from, to);
    return `<g data-plan="${keyOf(to)}">${move}${name}</g>`;
  });
  return drawn.join("");
}
