import { BATTLEFIELD } from "../../../data/battlefield.ts";
import { frameOf, isBattlefield, type Point } from "../../../documents/battlefield.ts";
import { columnOf, GROUNDS, type Ground } from "../../../rules/combat/view/grounds.ts";

const { gridSize, fieldWidth, groundTop } = BATTLEFIELD;

const squares = (across: number[], down: number[]): Point[] =>
  down.flatMap((y) => across.map((x) => ({ x, y })));

/** The squares of a field, best first: staggered for as long as there is room, so that names show. */
const SQUARES = [
  ...squares([1], [4, 2, 6, 8]),
  ...squares([0, 2], [3, 5, 7]),
  ...squares([0, 2], [2, 4, 6, 8]),
  ...squares([1], [3, 5, 7]),
];

/** Hands out places for tokens, no two alike while any is free. `scene` is missing if it is yet to be made. */
export function spotsOn(scene: Scene | undefined): (ground: Ground) => Point {
  const taken: Point[] = scene?.tokens.map(({ _source: { x, y } }) => ({ x, y })) ?? [];
  const size = scene?.grid.size ?? gridSize;
  const isFree = ({ x, y }: Point): boolean =>
    taken.every((other) => Math.abs(other.x - x) >= size || Math.abs(other.y - y) >= size);

  function placesIn(ground: Ground): Point[] {
    const column = columnOf(ground);
    if (scene && !isBattlefield(scene)) {
      // On a GM's own map, the six fields are six files of tokens in its middle.
      const { width, height } = scene.dimensions;
      const left = Math.round(width / 2 / size) + column * 3 - (GROUNDS.length * 3) / 2;
      const top = Math.round(height / 2 / size) - 5;
      return SQUARES.map(({ x, y }) => ({ x: Math.max(left + x, 0) * size, y: Math.max(top + y, 0) * size }));
    }
    const frame = frameOf(scene);
    return SQUARES.map(({ x, y }) => ({
      x: Math.round(frame.x + (column * fieldWidth + x * gridSize) * frame.scale),
      y: Math.round(frame.y + (groundTop + y * gridSize) * frame.scale),
    }));
  }

  return (ground) => {
    const places = placesIn(ground);
    const spot = places.find(isFree) ?? places[taken.length % places.length] ?? { x: 0, y: 0 };
    taken.push(spot);
    return spot;
  };
}
