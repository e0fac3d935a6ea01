import { deepClone, type Data } from "../../common/data.ts";
import { parseHTML } from "../../common/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

interface PartState extends Data {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (element: HTMLElement, selector: string): HTMLElement | null =>
  selector ? element.querySelector(selector) : element;

/** Redrawing a part restores scroll positions and focus, and loses the caret and any unsaved text. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  if ("PARTS" in Base) throw new Error("This class has the Handlebars mixin already.");
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    readonly #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const wanted = (options.parts ?? []).map((partId) => [partId, this.#descriptor(partId)] as const);
      await loadTemplates(wanted.flatMap(([, part]) => [part.template, ...(part.templates ?? [])]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [partId, part] of wanted) {
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(partId, context, options),
        );
        const [root, ...others] = parseHTML(html).children;
        if (!(root instanceof HTMLElement) || others.length) {
          throw new Error(`Template part "${partId}" must render a single HTML element.`);
        }
        root.dataset.applicationPart = partId;
        if (part.id) root.id = `${this.id}-${part.id}`;
        root.classList.add(...(part.classes ?? []));
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(
      rendered: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [partId, element] of Object.entries(rendered)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).map((selector) => {
        const box = within(prior, selector);
        return [selector, box?.scrollTop ?? 0, box?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(element, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) {
        if (top || left) within(element, selector)?.scrollTo(left, top);
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part)
        throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}`);
      return part;
    }
  };
}
