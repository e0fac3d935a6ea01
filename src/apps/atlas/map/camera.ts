import Panzoom, { type PanzoomObject } from "@panzoom/panzoom";
import { clamp, debounce } from "es-toolkit";
import { middleOf, type Box, type Point } from "../../../data/map-layout.ts";

const SCALES = { minScale: 0.05, maxScale: 2.5 };
const SETTLES_AFTER_MS = 150;
/** How far a picture is stretched before it is drawn afresh, even in the middle of a gesture. */
const MOST_STRETCH = 2;

/** A point of the map is on screen at `scale` times its sum with `x` and `y`. */
interface Aim extends Point {
  scale: number;
}

/**
 * Pans and zooms the map. While it moves, the browser only slides and stretches the picture that it already
 * has; the SVG itself is set to the new view once it comes to rest.
 */
export class Camera {
  readonly gestures: PanzoomObject;
  #size: { width: number; height: number };
  #drawn: Aim;

  constructor(
    readonly viewport: HTMLElement,
    readonly sheet: HTMLElement,
    readonly world: SVGGElement,
    start: Point,
    readonly onMove: (resting: boolean) => void,
  ) {
    this.#size = { width: viewport.clientWidth, height: viewport.clientHeight };
    // Labels grow with the user's font size.
    const scale = parseFloat(getComputedStyle(viewport.ownerDocument.documentElement).fontSize) / 16;
    this.#drawn = { ...this.#panFor(start, scale), scale };
    this.gestures = Panzoom(sheet, {
      ...SCALES,
      startX: this.#drawn.x,
      startY: this.#drawn.y,
      startScale: scale,
      step: 0.4,
      origin: "0 0",
      cursor: "",
      pinchAndPan: true,
      // Its own listeners are on `document`, which is the wrong one in a detached window.
      noBind: true,
      handleStartEvent: () => undefined,
      setTransform: () => this.#slide(),
    });
    this.gestures.pan(this.#drawn.x, this.#drawn.y);
    this.#redraw();
  }

  get scale(): number {
    return this.gestures.getScale();
  }

  /** The part of the map that is on screen. */
  get view(): Box {
    const { x, y } = this.gestures.getPan();
    return { x: -x, y: -y, width: this.#size.width / this.scale, height: this.#size.height / this.scale };
  }

  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    const { view } = this;
    return {
      x: view.x + ((clientX - left) / width) * view.width,
      y: view.y + ((clientY - top) / height) * view.height,
    };
  }

  lookAt(point: Point, scale = this.scale): void {
    this.gestures.zoom(scale);
    const { x, y } = this.#panFor(point, this.scale);
    this.gestures.pan(x, y);
  }

  zoomBy(factor: number): void {
    this.lookAt(middleOf(this.view), this.scale * factor);
  }

  /** Shows the whole of a box, at no more than life size. */
  fit(box: Box): void {
    const { width, height } = this.#size;
    this.lookAt(middleOf(box), clamp(Math.min(width / box.width, height / box.height), SCALES.minScale, 1));
  }

  /** Keeps the same middle in a viewport of another size. */
  resized(): void {
    const { clientWidth: width, clientHeight: height } = this.viewport;
    if (width === 0 || (width === this.#size.width && height === this.#size.height)) return;
    const middle = middleOf(this.view);
    this.#size = { width, height };
    this.lookAt(middle);
  }

  #panFor({ x, y }: Point, scale: number): Point {
    return { x: this.#size.width / 2 / scale - x, y: this.#size.height / 2 / scale - y };
  }

  #slide(): void {
    const { x, y } = this.gestures.getPan();
    const { scale } = this;
    const stretch = scale / this.#drawn.scale;
    const [across, down] = [(x - this.#drawn.x) * scale, (y - this.#drawn.y) * scale];
    if (Math.max(stretch, 1 / stretch) > MOST_STRETCH) this.#redraw();
    // Whole pixels are copied; fractions would have to be blended.
    else
      this.sheet.style.transform = `translate(${Math.round(across)}px, ${Math.round(down)}px) scale(${stretch})`;
    this.onMove(false);
    this.#rest();
  }

  #redraw(): void {
    const { x, y, scale } = (this.#drawn = { ...this.gestures.getPan(), scale: this.scale });
    this.sheet.style.transform = "";
    this.sheet.style.setProperty("--cs-map-scale", String(scale));
    this.world.setAttribute("transform", `scale(${scale}) translate(${x} ${y})`);
  }

  readonly #rest = debounce(() => {
    this.#redraw();
    this.onMove(true);
  }, SETTLES_AFTER_MS);
}
