import { range, sortBy } from "es-toolkit";
import { asData, asList } from "../../common/data.ts";
import { h, parseHTML, type Child } from "../../common/dom.ts";
import { isV14 } from "../../common/session.ts";
import { textureAt } from "../../foundry/documents/canvas.ts";
import type { Grid, Point } from "../../foundry/documents/grid.ts";
import type { Scene } from "../../foundry/documents/scene.ts";
import type { NoteDocument } from "../../foundry/documents/scenery.ts";
import { openDocument } from "../windows/readers.ts";
import { boxStyle } from "./geometry.ts";

export function backgroundOf({ _source }: Scene): { src: unknown; color: unknown } {
  const { src, color } = asData((isV14 ? asList(_source.levels)[0] : _source)?.background);
  return { src, color: color ?? _source.backgroundColor };
}

function cellOutline(grid: Grid, { x, y }: Point): string {
  const [sides, radius] = grid.isSquare ? [4, grid.size / Math.SQRT2] : [6, grid.size / Math.sqrt(3)];
  const turn = grid.columns ? 0 : 0.5;
  const angles = range(sides).map((corner) => ((corner + turn) * 2 * Math.PI) / sides);
  return `M${angles.map((angle) => `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`).join("L")}Z`;
}

function gridLines(scene: Scene): Child {
  const { grid, dimensions } = scene;
  if (grid.isGridless || !grid.alpha) return undefined;
  const cells = range(-1, 3).flatMap((i) =>
    range(-1, 3).map((j) => cellOutline(grid, grid.getCenterPoint({ i, j }))),
  );
  const repeat = (length: number) => (length === grid.size ? length : 1.5 * length);
  const { sceneX, sceneY, sceneWidth, sceneHeight, width, height } = dimensions;
  return parseHTML(`<svg class="grid" viewBox="${sceneX} ${sceneY} ${sceneWidth} ${sceneHeight}" opacity="${grid.alpha}" aria-hidden="true">
    <pattern id="grid-cell" width="${repeat(grid.sizeX)}" height="${repeat(grid.sizeY)}" patternUnits="userSpaceOnUse">
    <path d="${cells.join("")}" fill="none" stroke="black" stroke-width="2"/></pattern>
    <rect width="${width}" height="${height}" fill="url(#grid-cell)"/></svg>`);
}

function tiles(scene: Scene): Child[] {
  return sortBy(asList(scene._source.tiles), ["sort"]).map((tile) => {
    const [width, height] = [Number(tile.width), Number(tile.height)];
    const { src, anchorX, anchorY } = asData(tile.texture);
    const [left, above] = isV14 ? [Number(anchorX) * width, Number(anchorY) * height] : [0, 0];
    const corner = { x: Number(tile.x) - left, y: Number(tile.y) - above };
    const style = boxStyle(scene, corner, width, height);
    return (
      typeof src === "string" &&
      !tile.hidden &&
      h("img", { class: "tile", src: textureAt(src), alt: "", draggable: "false", style })
    );
  });
}

function pin(scene: Scene, note: NoteDocument): Child {
  const { x, y, iconSize, label, texture } = note;
  const linked = note.page ?? note.entry ?? null;
  if (linked?.visible === false) return undefined;
  const style = boxStyle(scene, { x: x - iconSize / 2, y: y - iconSize / 2 }, iconSize, iconSize);
  const attributes = {
    type: "button",
    class: "note",
    style,
    "aria-label": label || "Note",
    "data-tooltip-text": label,
  };
  return h(
    "button",
    { ...attributes, ondblclick: () => openDocument(linked) },
    texture.src && h("img", { src: textureAt(texture.src), alt: "" }),
  );
}

/** Everything on a scene that lies under its tokens. */
export function backdrop(scene: Scene): HTMLElement {
  const { src, color } = backgroundOf(scene);
  return h(
    "div",
    { class: "backdrop", style: `background-color: ${String(color)}` },
    typeof src === "string" &&
      h("img", { class: "background", src: textureAt(src), alt: scene.name, draggable: "false" }),
    ...tiles(scene),
    gridLines(scene),
    ...scene.notes.map((note) => pin(scene, note)),
  );
}
