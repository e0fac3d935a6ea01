import { range, sortBy } from "es-toolkit";
import { HEX, middleOf, centreOf, type Box } from "../../../data/map-layout.ts";
import { CHUNK_SPAN } from "../../../rules/world/atlas.ts";
import { keyOf, type Coord, type HexKey } from "../../../rules/world/geometry.ts";
import { drawChunk, LAYERS, type Detail, type Drawing } from "../art/land.ts";
import type { Chart } from "../chart.ts";

const AROUND = [-1, 0, 1].flatMap((q) => [-1, 0, 1].map((r) => ({ q, r })));

/** How many chunks a frame has time to draw while the map moves. */
const PER_FRAME: Record<Detail, number> = { near: 1, middling: 2, far: 12 };

interface Mounted {
  /** All that the drawing was made from. A chunk that a command left alone is the same object as before. */
  sources: unknown[];
  drawing: Partial<Drawing>;
  groups: SVGGElement[];
}

/** The chunks that have a hex in a box, the nearest to its middle first. */
export function chunksIn(box: Box): Coord[] {
  const span = (from: number, to: number): number[] =>
    range(Math.floor(from / CHUNK_SPAN), Math.floor(to / CHUNK_SPAN) + 1);
  const chunks = span(box.x / HEX.pitch, (box.x + box.width) / HEX.pitch + 1).flatMap((q) => {
    const slant = (q * CHUNK_SPAN) / 2;
    const rows = span(
      box.y / HEX.height - slant - CHUNK_SPAN / 2,
      (box.y + box.height) / HEX.height - slant + 1,
    );
    return rows.map((r) => ({ q, r }));
  });
  const middle = middleOf(box);
  const remoteness = ({ q, r }: Coord): number => {
    const { x, y } = centreOf({ q: (q + 0.5) * CHUNK_SPAN, r: (r + 0.5) * CHUNK_SPAN });
    return Math.hypot(x - middle.x, y - middle.y);
  };
  return sortBy(chunks, [remoteness]);
}

/** Keeps the chunks in view drawn, and no others, so the map costs what is on screen however large it grows. */
export class ChunkLayers {
  readonly #mounted = new Map<HexKey, Mounted>();
  readonly #layers: Element[];

  constructor(layer: (name: string) => Element) {
    this.#layers = LAYERS.map(layer);
  }

  /** Draws what is new or has changed. In a `hurry` it may stop short, and then gives false. */
  draw(chart: Chart, box: Box, detail: Detail, hurry: boolean): boolean {
    const wanted = new Map(chunksIn(box).map((chunk) => [keyOf(chunk), chunk]));
    for (const [key, { groups }] of this.#mounted) {
      if (wanted.has(key)) continue;
      for (const group of groups) group.remove();
      this.#mounted.delete(key);
    }
    let time = hurry ? PER_FRAME[detail] : Infinity;
    for (const [key, chunk] of wanted) {
      const near = AROUND.map(({ q, r }) => chart.atlas.chunks[keyOf({ q: chunk.q + q, r: chunk.r + r })]);
      const sources = [...near, chart.secret, detail];
      const known = this.#mounted.get(key);
      if (known ? known.sources.every((source, place) => source === sources[place]) : !near.some(Boolean))
        continue;
      if (time-- === 0) return false;
      const { groups, drawing: old } = known ?? {
        groups: this.#groupsFor(key),
        drawing: {} as Partial<Drawing>,
      };
      const drawing = drawChunk(chart, chunk, detail);
      LAYERS.forEach((layer, place) => {
        const group = groups[place];
        if (group && drawing[layer] !== old[layer]) group.innerHTML = drawing[layer];
      });
      this.#mounted.set(key, { sources, drawing, groups });
    }
    return true;
  }

  #groupsFor(key: HexKey): SVGGElement[] {
    return this.#layers.map((layer) => {
      const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
      group.dataset.chunk = key;
      return layer.appendChild(group);
    });
  }
}
