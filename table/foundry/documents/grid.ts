import { minBy } from "es-toolkit";
import { strictInstances } from "../../common/strict.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Offset {
  i: number;
  j: number;
}

const AROUND = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => ({ i, j })));

/** A scene's grid. A hex's `size` runs from flat side to flat side. */
export class Grid {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly alpha: number;

  constructor(source: object) {
    Object.assign(this, source);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  get columns(): boolean {
    return this.type >= 4;
  }

  get even(): boolean {
    return this.type === 3 || this.type === 5;
  }

  get sizeX(): number {
    return this.columns ? (2 * this.size) / Math.sqrt(3) : this.size;
  }

  get sizeY(): number {
    return this.isHexagonal && !this.columns ? (2 * this.size) / Math.sqrt(3) : this.size;
  }

  getCenterPoint(place: Offset | Point): Point {
    if (this.isGridless) return "x" in place ? { x: place.x, y: place.y } : { x: place.j, y: place.i };
    const { i, j } = this.getOffset(place);
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const shift = (line: number) => (Boolean(line & 1) === this.even ? 0 : 0.5);
    return this.columns
      ? { x: (0.75 * j + 0.5) * this.sizeX, y: (i + shift(j)) * this.size }
      : { x: (j + shift(i)) * this.size, y: (0.75 * i + 0.5) * this.sizeY };
  }

  getOffset(place: Offset | Point): Offset {
    if ("i" in place) return { i: place.i, j: place.j };
    if (this.isGridless) return { i: Math.floor(place.y), j: Math.floor(place.x) };
    const pitchX = this.columns ? 0.75 * this.sizeX : this.size;
    const pitchY = this.isHexagonal && !this.columns ? 0.75 * this.sizeY : this.size;
    const guess = { i: Math.floor(place.y / pitchY), j: Math.floor(place.x / pitchX) };
    if (this.isSquare) return guess;
    return minBy(this.#around(guess), (offset) => this.#distance(offset, place)) ?? guess;
  }

  #around({ i, j }: Offset): Offset[] {
    return AROUND.map((step) => ({ i: i + step.i, j: j + step.j }));
  }

  #distance(offset: Offset, point: Point): number {
    const { x, y } = this.getCenterPoint(offset);
    return Math.hypot(x - point.x, y - point.y);
  }
}

strictInstances(Grid);
