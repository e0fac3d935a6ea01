import { region } from "../../common/dom.ts";
import type { Point } from "../../foundry/documents/grid.ts";
import type { Scene } from "../../foundry/documents/scene.ts";

/** CSS that puts a box of the scene on the stage, which shows the scene without its padding. */
export function boxStyle(scene: Scene, { x, y }: Point, width: number, height: number): string {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const across = (length: number) => `${(100 * length) / sceneWidth}%`;
  const down = (length: number) => `${(100 * length) / sceneHeight}%`;
  return `left: ${across(x - sceneX)}; top: ${down(y - sceneY)}; width: ${across(width)}; height: ${down(height)}`;
}

/** Scene pixels to each pixel of the screen. */
export const scaleOf = (scene: Scene): number => scene.width / region("stage").getBoundingClientRect().width;

export function scenePoint(scene: Scene, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = region("stage").getBoundingClientRect();
  const { sceneX, sceneY } = scene.dimensions;
  return { x: sceneX + (clientX - left) * scaleOf(scene), y: sceneY + (clientY - top) * scaleOf(scene) };
}

/** The top left corner of a token whose centre is let go at a point. */
export function snapped({ grid }: Scene, centre: Point, token: { width: number; height: number }): Point {
  const { x, y } = grid.getCenterPoint(centre);
  return {
    x: Math.round(x - (token.width * grid.sizeX) / 2),
    y: Math.round(y - (token.height * grid.sizeY) / 2),
  };
}
