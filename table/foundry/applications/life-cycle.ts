import { type Data } from "../../common/data.ts";
import { strictInstances } from "../../common/strict.ts";
import { Queue } from "../../server/network.ts";
import { Hooks } from "../core/hooks.ts";
import { lineage, mergeOptions, type Options, type RenderOptions } from "./options.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

/** The applications that are open, by id. */
export const instances = new Map<string, LifeCycle>();
/** How many renders and closes have yet to finish. */
export const drawing = { pending: 0 };

/** The order in which an application renders and closes. Requests take turns; none is dropped. */
export abstract class LifeCycle extends EventTarget {
  readonly options: Options;
  readonly #turns = new Queue();
  #element: HTMLElement | undefined;
  #state = STATES.NONE;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#inTurn(() => this.#render(options));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }

  protected _initializeApplicationOptions(given: Data): Options {
    const own = lineage(this).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...own.map((Class) => Class.DEFAULT_OPTIONS).reverse(), given];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as Options;
  }

  protected _configureRenderOptions(_options: RenderOptions): void {}
  protected _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  protected abstract _prepareContext(options: RenderOptions): Promise<Data>;
  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected abstract _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  protected abstract _attachFrameListeners(): void;
  protected abstract _renderHTML(context: Data, options: RenderOptions): Promise<unknown>;
  protected abstract _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void;
  protected abstract _insertElement(element: HTMLElement): void;
  protected abstract _updateFrame(options: RenderOptions): void;
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: Data): Promise<void> {}
  protected _onClose(_options: Data): void {}

  protected _callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of lineage(this)) Hooks.callAll(event + name, this, ...args);
  }

  async #inTurn(task: () => Promise<void>): Promise<this> {
    drawing.pending += 1;
    await this.#turns.run(task).finally(() => (drawing.pending -= 1));
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    // A closed application stays closed, but nothing promises that it is not prepared first.
    if (options.isFirstRender && !options.force) return;
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (!this.#element) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    const element = this.#element;
    this._replaceHTML(result, element.querySelector(":scope > .window-content") ?? element, options);
    if (options.isFirstRender) this._insertElement(element);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this._callHooks("render", element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = undefined;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this._callHooks("close");
    this.dispatchEvent(new Event("close"));
  }
}

strictInstances(LifeCycle);
