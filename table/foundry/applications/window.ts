import type { Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import type { ApplicationV2 } from "./application.ts";
import { buildFrame, placeFrame, type WindowParts } from "./frame.ts";
import { LifeCycle } from "./life-cycle.ts";
import type { Position, RenderOptions } from "./options.ts";

let front = 100;

/** An application's outer element: its frame, title and place. */
export abstract class ApplicationWindow extends LifeCycle {
  readonly position: Position = { ...this.options.position };
  readonly minimized = false;
  #parts: WindowParts | undefined;

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get window(): Partial<WindowParts> {
    return this.#parts ?? {};
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.element && this.options.window.positioned) placeFrame(this.element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame && this.element) this.element.style.zIndex = String(++front);
  }

  protected async _renderFrame(this: ApplicationV2, _options: RenderOptions): Promise<HTMLElement> {
    const frame = document.createElement(this.options.tag);
    frame.id = this.id;
    frame.classList.add(...(this.hasFrame ? ["application"] : []), ...this.options.classes);
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    if (this.hasFrame) this.#parts = buildFrame(this, frame);
    if (this.hasFrame) frame.setAttribute("aria-labelledby", `${this.id}-window-title`);
    return frame;
  }

  protected _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  protected _updateFrame(this: ApplicationV2, options: RenderOptions & Data): void {
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (!this.#parts) return;
    if (options.window?.title !== undefined) this.#parts.title.textContent = options.window.title;
    if (options.force) this.bringToFront();
  }
}
