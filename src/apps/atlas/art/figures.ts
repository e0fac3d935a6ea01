import { uniqBy } from "es-toolkit";
import { t } from "../../../platform/words.ts";
import type { Pursuer } from "../../../rules/campaign/journey.ts";
import { isSameHex, keyOf, neighborsOf, type Coord } from "../../../rules/campaign/map/geometry.ts";
import { hasLastingWeather } from "../../../rules/campaign/map/weather-sources.ts";
import { allParties, type Party } from "../../../rules/campaign/party.ts";
import { partiesAt } from "../../../rules/campaign/together.ts";
import { stridesOf } from "../../../rules/world/pursuit/tracking.ts";
import type { Chart } from "../chart.ts";
import { FIGURES } from "../feature-looks.ts";
import { icon, INK, path, placed, shifted, stamped, stroke } from "./ink.ts";
import { washed } from "./land.ts";
import { plate, portrait, type PlateLook } from "./lettering.ts";
import { curveThrough, HALO_LOOK, PURSUIT_LOOK, routeLine } from "./ways.ts";

/** The hexes to enter in turn from the party's, and what to call them. */
export interface DrawnRoute {
  way: readonly Coord[];
  label: string;
  /** It crosses land that nobody has seen. */
  unsure?: boolean;
}

function line(from: Coord, way: readonly Coord[], look: string): string {
  const d = curveThrough([from, ...way]);
  return path(d, HALO_LOOK) + path(d, look);
}

function disc(name: string, colour: string): string {
  return (
    `<circle r="30" fill="${colour}" fill-opacity=".2"/>` +
    `<circle r="23" fill="${colour}" stroke="${INK.plate}" stroke-width="2.5"/>${icon(name, 29, INK.plate)}`
  );
}

function figure(at: Coord, kind: "party" | "other-party" | "pursuers", markup: string): string {
  return placed(at, `<g class="cs-map-figure" data-figure="${kind}" data-hex="${keyOf(at)}">${markup}</g>`);
}

/** A figure shrinks and stands aside in a hex that has something else to show. */
const ASIDE = 0.72;

export function isTaken(chart: Chart, at: Coord): boolean {
  const hex = chart.see(at);
  return !!hex && (hex.features.length > 0 || hex.name !== "" || !!hex.place?.icon);
}

function pursuitsOn(chart: Chart): { from: Coord; way: Coord[] }[] {
  return allParties(chart).flatMap(({ id, pursuers }) => {
    const theirs = { ...chart, focus: { ...chart.focus, party: id } };
    return pursuers.flatMap((pursuer) =>
      pursuer.at ? { from: pursuer.at, way: [...stridesOf(theirs, pursuer)].map(({ at }) => at) } : [],
    );
  });
}

/** Today's weather about each party, and the ways by which their pursuers are coming. */
export function drawPassing(chart: Chart): string {
  const { atlas } = chart;
  const near = uniqBy(
    allParties(chart).flatMap(({ at }) => (at ? [at, ...neighborsOf(at)] : [])),
    keyOf,
  );
  const stormy = near.filter(
    (at) => atlas.weather[keyOf(at)] && chart.see(at) && !hasLastingWeather(chart.see(at)),
  );
  const pursuits = pursuitsOn(chart).map(({ from, way }) =>
    line(from, way, `${PURSUIT_LOOK} data-line="pursuit"`),
  );
  return washed(stormy, "storm") + pursuits.join("");
}

/** The hexes over which `drawPassing` and `drawPursuers` draw, give or take one. */
export function hexesPassed(chart: Chart): Coord[] {
  return [
    ...allParties(chart).flatMap(({ at }) => at ?? []),
    ...pursuitsOn(chart).flatMap(({ from, way }) => [from, ...way]),
  ];
}
/** A band that follows two parties is drawn once, for as long as its parts ride together. */
function pursuersOn(chart: Chart): Pursuer[] {
  const all = allParties(chart).flatMap(({ pursuers }) => pursuers);
  return uniqBy(all, ({ id, partOf = id, at }) => `${partOf} ${at && keyOf(at)}`);
}

export function drawPursuers(chart: Chart): string {
  const pursuers = pursuersOn(chart);
  const body = disc(FIGURES.pursuers, INK.harm);
  const riders = pursuers.map(({ at, kind, count }, place) => {
    if (!at) return "";
    const crowded = isTaken(chart, at) || partiesAt(chart, at).length > 0;
    const rank = pursuers.slice(0, place).filter((other) => isSameHex(at, other.at)).length;
    const label = plate(t(`Atlas.Band.${kind}`, { count }), (crowded ? 35 : 18) + 20 * rank, {
      fill: INK.harm,
    });
    return figure(at, "pursuers", (crowded ? shifted(24, -2, body, ASIDE) : body) + label);
  });
  return riders.join("");
}

/** The pictures of a party's members. A file that stands alone cannot point to any. */
type Portraits = (party: Party) => string[];

const MOST_FACES = 3;
const FACE_GAP = 30;

/** Solid for this user's own group, and outlined for another. */
function group(portraits: string[], isOwn: boolean): string {
  const shown = portraits.slice(0, MOST_FACES);
  const half = ((shown.length - 1) * FACE_GAP) / 2;
  const [fill, edge] = isOwn ? [INK.party, INK.plate] : [INK.plate, INK.party];
  const faces = shown.map((img, place) => shifted(place * FACE_GAP - half, 0, portrait(img, 14, INK.party)));
  return `<rect x="${-half - 19}" y="-19" width="${2 * half + 38}" height="38" rx="19" fill="${fill}" stroke="${edge}" stroke-width="2.5"/>${faces.join("")}`;
}

/** Parties that share a hex have one figure, with a name for each. Where there are several, each shows who is in it. */
function partyFigure(chart: Chart, at: Coord, portraitsOf: Portraits): string {
  const parties = partiesAt(chart, at);
  const lookOf = ({ id }: Party): PlateLook =>
    id === chart.focus.party ? { fill: INK.party } : { colour: INK.party, edge: "solid" };
  const isOwn = parties.some(({ id }) => id === chart.focus.party);
  const isAlone = allParties(chart).length === 1;
  const portraits = isAlone ? [] : parties.flatMap(portraitsOf);
  const body =
    portraits.length > 0 ? group(portraits, isOwn) : disc(FIGURES.party, isOwn ? INK.party : INK.muted);
  const label = parties
    .map((party, place) => plate(isAlone ? t("Atlas.party") : party.name, -41 - 20 * place, lookOf(party)))
    .join("");
  const crowded = isTaken(chart, at) || pursuersOn(chart).some((pursuer) => isSameHex(at, pursuer.at));
  const markup = crowded
    ? shifted(-21, -22, body, ASIDE) + shifted(isAlone ? 17 : -21, isAlone ? 0 : -14, label)
    : body + label;
  return figure(at, isOwn ? "party" : "other-party", markup);
}

export function drawParty(chart: Chart, portraitsOf: Portraits = () => []): string {
  const hexes = uniqBy(
    allParties(chart).flatMap(({ at }) => at ?? []),
    keyOf,
  );
  return hexes.map((at) => partyFigure(chart, at, portraitsOf)).join("");
}

export function drawRoute(from: Coord, { way, unsure }: DrawnRoute): string {
  return routeLine(
    curveThrough([from, ...way]),
    `data-line="route"${unsure ? ' stroke-dasharray="6 10"' : ""}`,
  );
}

export function drawRouteLabel({ way, label }: DrawnRoute): string {
  const end = way.at(-1);
  return end && label
    ? placed(end, plate(label, -50, { fill: INK.gold, colour: INK.goldEdge, edge: "solid" }))
    : "";
}

export function drawSelection(at: Coord): string {
  return (
    path(stamped([at]), stroke(INK.plate, 7)) +
    path(stamped([at]), stroke(INK.party, 3.5, `data-selected="${keyOf(at)}"`))
  );
}

export function drawHover(at: Coord): string {
  return path(stamped([at]), stroke(INK.party, 2));
}

export function drawHint(at: Coord, hint: string, enters: boolean): string {
  return placed(at, hint && plate(hint, -50, { fill: enters ? INK.party : INK.muted }));
}
