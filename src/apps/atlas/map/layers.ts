import { encloses, widened, type Box } from "../../../data/map-layout.ts";
import { rect } from "../art/ink.ts";

/** The map's elements, by their `data-layer`. Markup is written to one only when it differs. */
export class Layers {
  readonly #painted = new Map<string, string>();
  #backdrop: Box | undefined;

  constructor(readonly viewport: HTMLElement) {}

  named<Found extends Element>(name: string): Found {
    return this.viewport.querySelector(`[data-layer="${name}"]`) as Found;
  }

  paint(name: string, markup: string): void {
    if (this.#painted.get(name) !== markup) this.named(name).innerHTML = markup;
    this.#painted.set(name, markup);
  }

  /** The map has no edge, so its empty hexes are laid some way past the view, and again when that runs out. */
  spreadBackdrop(view: Box, shown: boolean): void {
    const old = this.#backdrop;
    this.#backdrop = old && encloses(old, view) ? old : widened(view, 4000);
    this.paint("backdrop", shown ? rect(this.#backdrop, 'fill="url(#cs-map-lattice)"') : "");
  }
}
