import { t } from "../../../platform/words.ts";
import { isSameHex, neighboursOf, keyOf, type Coord } from "../../../rules/world/geometry.ts";
import { stridesOf } from "../../../rules/world/pursuit/tracking.ts";
import type { Chart } from "../chart.ts";
import { FIGURES } from "../feature-looks.ts";
import { icon, INK, moveTo, path, placed, shifted, stamped, stroke } from "./ink.ts";
import { bend, HALO_LOOK, washed } from "./land.ts";
import { plate } from "./lettering.ts";

/** The hexes to enter in turn from the party's, and what to call them. */
export interface Route {
  way: readonly Coord[];
  label: string;
}

export const PURSUIT_LOOK = `fill="none" stroke="${INK.harm}" stroke-width="3" stroke-dasharray="8 5"`;

export const ROUTE_LOOK = stroke(INK.route, 4);

function line(from: Coord, way: readonly Coord[], look: string): string {
  const d = way.length ? moveTo(from) + way.map((to, leg) => bend(way[leg - 1] ?? from, to)).join("") : "";
  return path(d, HALO_LOOK) + path(d, look);
}

function disc(name: string, colour: string): string {
  return (
    `<circle r="30" fill="${colour}" fill-opacity=".2"/>` +
    `<circle r="23" fill="${colour}" stroke="${INK.plate}" stroke-width="2.5"/>${icon(name, 29, INK.plate)}`
  );
}

/** A figure stands aside in a hex that has something else to show. */
function figure(at: Coord, kind: "party" | "pursuers", label: string, crowded: boolean, rank = 0): string {
  const colour = kind === "party" ? INK.party : INK.harm;
  const body = disc(FIGURES[kind], colour);
  const x = kind === "party" ? -27 : 27;
  const markup = crowded
    ? shifted(x, -20, body, 0.68) +
      shifted(x * (kind === "party" ? 1 : 1.6), 0, plate(label, -53 - 20 * rank, { fill: colour }))
    : body + plate(label, kind === "party" ? -41 : 18 + 20 * rank, { fill: colour });
  return placed(at, `<g class="cs-map-figure" data-figure="${kind}" data-hex="${keyOf(at)}">${markup}</g>`);
}

function isTaken(chart: Chart, at: Coord): boolean {
  const hex = chart.see(at);
  return !!hex && (hex.features.length > 0 || hex.name !== "");
}

/** Today's weather about the party, and the way by which its pursuers are coming. */
export function drawPassing(chart: Chart): string {
  const { atlas } = chart;
  const near = atlas.at ? [atlas.at, ...neighboursOf(atlas.at)] : [];
  const stormy = near.filter((at) => atlas.weather[keyOf(at)] && chart.see(at));
  const pursuits = atlas.pursuers.map((pursuer) => {
    const way = [...stridesOf(atlas, pursuer)].map(({ at }) => at);
    return pursuer.at ? line(pursuer.at, way, `${PURSUIT_LOOK} data-line="pursuit"`) : "";
  });
  return washed(stormy, "storm") + pursuits.join("");
}

export function drawPursuers(chart: Chart): string {
  const { at: party, pursuers } = chart.atlas;
  const riders = pursuers.map(({ at, kind, count }, place) => {
    if (!at) return "";
    const rank = pursuers.slice(0, place).filter((other) => isSameHex(at, other.at)).length;
    return figure(
      at,
      "pursuers",
      t(`Atlas.Band.${kind}`, { count }),
      isTaken(chart, at) || isSameHex(at, party),
      rank,
    );
  });
  return riders.join("");
}

export function drawParty(chart: Chart): string {
  const { at: party, pursuers } = chart.atlas;
  if (!party) return "";
  const caught = pursuers.some(({ at }) => isSameHex(party, at));
  return figure(party, "party", t("Atlas.party"), caught || isTaken(chart, party));
}

export function drawRoute(from: Coord, { way }: Route): string {
  return line(from, way, `${ROUTE_LOOK} data-line="route"`);
}

export function drawRouteLabel({ way, label }: Route): string {
  const end = way.at(-1);
  return end && label ? placed(end, plate(label, -50, { fill: INK.route })) : "";
}

export function drawSelection(at: Coord): string {
  return (
    path(stamped([at]), stroke(INK.plate, 7)) +
    path(stamped([at]), stroke(INK.party, 3.5, `data-selected="${keyOf(at)}"`))
  );
}

export function drawHover(at: Coord, hint: string): string {
  return (
    path(stamped([at]), stroke(INK.party, 2)) + placed(at, hint && plate(hint, -44, { fill: INK.party }))
  );
}
