import { clamp } from "es-toolkit";
import { closest, region } from "../../common/dom.ts";
import { strictInstances } from "../../common/strict.ts";
import { sanitize } from "../data/sanitize.ts";
import { game } from "./game.ts";

const HOVER_TIME = 400;
const GAP = 6;

/** Puts a floating box below an element, or above it where there is no room. */
export function placeBeside(box: HTMLElement, anchor: Element): void {
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const y = bottom + GAP + box.offsetHeight < innerHeight ? bottom + GAP : top - GAP - box.offsetHeight;
  box.style.left = `${clamp(left + (width - box.offsetWidth) / 2, GAP, innerWidth - box.offsetWidth - GAP)}px`;
  box.style.top = `${Math.max(GAP, y)}px`;
}

export class Tooltip {
  readonly tooltip = region("tooltip");
  element: HTMLElement | null = null;
  #timer = 0;

  constructor() {
    addEventListener("pointerover", (event) => {
      const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (target === this.element) return;
      this.deactivate();
      this.element = target;
      if (target) this.#timer = window.setTimeout(() => this.activate(target), HOVER_TIME);
    });
    addEventListener("pointerdown", () => this.deactivate());
  }

  /** `data-tooltip` is a language key or HTML; only `data-tooltip-text` is safe for a name. */
  activate(element: HTMLElement, options: { text?: string; html?: string | HTMLElement } = {}): void {
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const text = options.text ?? tooltipText ?? (tooltip === "" ? element.ariaLabel : undefined);
    const html = options.html ?? tooltipHtml ?? game.i18n.localize(tooltip ?? "");
    if (text) this.tooltip.textContent = text;
    else if (typeof html === "string") this.tooltip.innerHTML = sanitize(html);
    else this.tooltip.replaceChildren(html);
    this.element = element;
    this.tooltip.hidden = !element.isConnected || !this.tooltip.hasChildNodes();
    placeBeside(this.tooltip, element);
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidden = true;
  }
}

strictInstances(Tooltip);
