import { SYSTEM_ID } from "../../platform/system.ts";
import { ButtonSet } from "./buttons.ts";
import { commandsFinished, watchCampaign } from "./campaign-watch.ts";
import { diceLanded } from "./dice-in-air.ts";
import { closest } from "./dom.ts";
import { Drafts } from "./drafts.ts";
import type { Edit, FieldValue } from "./field-value.ts";
import { registerHandlebars } from "./handlebars.ts";
import { bringBack, isPutAside, noteClosed } from "./main-window.ts";
import { openLink } from "./open.ts";
import { firstPosition } from "./placement.ts";
import { focusIn, isUnchanged, planRedraw, restoreFocus, type FocusState } from "./redraw.ts";
import { closeEditors, saveFieldsIn } from "./saving.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState & {
  focusState?: FocusState | undefined;
};

/** Foundry's tracker has the mixin already, and a second would hide the tracker's own overrides. */
function withParts(Base: typeof ApplicationV2) {
  return "PARTS" in Base ? (Base as never) : HandlebarsApplicationMixin(Base);
}

/** A `<details data-fold="name">` stays open or shut through a redraw. */
function keepFolds(prior: HTMLElement, next: HTMLElement): void {
  for (const { dataset, open } of prior.querySelectorAll<HTMLDetailsElement>("details[data-fold]"))
    next.querySelector(`details[data-fold="${dataset.fold}"]`)?.toggleAttribute("open", open);
}

/**
 * What all our windows share: buttons, fields that are saved one at a time, and redraws that
 * follow the campaign without disturbing whoever is typing.
 */
export function swordApplication(Base: typeof ApplicationV2) {
  return class SwordApplication extends withParts(Base) {
    static override DEFAULT_OPTIONS: object = {
      classes: [SYSTEM_ID],
      actions: {
        press(this: SwordApplication, _event: PointerEvent, target: HTMLElement): void {
          const part = closest(target, "[data-application-part]")?.dataset.applicationPart;
          this.#buttonsShown[part ?? ""]?.press(target);
        },
        openLink: (_event: Event, { dataset }: HTMLElement) => openLink(dataset.uuid ?? ""),
      },
      // Submitting a whole form would put back old values that someone else has changed meanwhile.
      form: { handler: () => undefined, submitOnChange: false, closeOnSubmit: false },
    };

    /** By part. The next drawing's buttons take over only when it is on screen. */
    #buttonsShown: Record<string, ButtonSet> = {};
    #buttonsNext: Record<string, ButtonSet> = {};
    #frame?: HTMLElement;
    #busy = false;
    readonly #drafts = new Drafts(
      (name, value, edit) => this.saveField(name, value, edit),
      () => void (this.rendered && this.render()),
    );
    /** The browser then asks before a reload or a closed tab takes the words with it. */
    readonly #guardWords = (leaving: Event): void => void (this.#drafts.hasWords && leaving.preventDefault());
    #stopWatching?: () => void;
    #onDrawn?: () => void;

    /** Everything that the templates need. */
    protected view(): object | Promise<object> {
      return {};
    }

    /** One named field has a new, valid value. Give false if it is refused. */
    protected onField(_name: string, _value: FieldValue, _edit: Edit): unknown {
      return undefined;
    }

    protected saveField(name: string, value: FieldValue, edit: Edit): unknown {
      return this.onField(name, value, edit);
    }

    /** Saves whatever is being typed, and closes the editors. */
    protected finishTyping(): void {
      if (this.#frame) closeEditors(this.#frame, this.#drafts);
      this.#drafts.commitAll();
    }

    /** For an action that sends the whole window. A second click does nothing until the first is answered. */
    protected async once(action: () => Promise<unknown>): Promise<void> {
      if (this.#busy) return;
      this.#busy = true;
      await action().finally(() => (this.#busy = false));
    }

    /** Anything in the campaign may have changed. A window that is put aside is redrawn when it comes back. */
    protected onCampaignChange(): void {
      if (!isPutAside(this)) void this.render();
    }

    /** Binds listeners to the outer element, which outlives its parts. */
    protected listen(_element: HTMLElement): void {
      // Nothing, unless a window needs more than actions and fields.
    }

    /** From the first reading of the campaign, since it may change again while templates load. */
    #watch(): void {
      const drawn = new Promise<void>((resolve) => (this.#onDrawn = resolve));
      this.#stopWatching?.();
      this.#stopWatching = watchCampaign(() => void drawn.then(() => this.onCampaignChange()));
    }

    protected override _initializeApplicationOptions(given: object) {
      const options = super._initializeApplicationOptions(given);
      return { ...options, position: firstPosition(options.position) };
    }

    protected override async _prepareContext(
      options: RenderOptions & { isFirstRender: boolean },
    ): Promise<object> {
      if (options.isFirstRender && options.force) this.#watch();
      // The sidebar is drawn while the game is still loading.
      await registerHandlebars();
      if (!options.isFirstRender) await commandsFinished().then(diceLanded);
      return { ...(await super._prepareContext(options)), ...(await this.view()) };
    }

    protected override async _preparePartContext(
      partId: string,
      context: object,
      options: RenderOptions,
    ): Promise<object> {
      const buttonSet = (this.#buttonsNext[partId] = new ButtonSet());
      return { ...(await super._preparePartContext(partId, context, options)), buttonSet };
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: object,
    ): void {
      this.#buttonsShown = { ...this.#buttonsNext };
      for (const [partId, next] of Object.entries(parts)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) keepFolds(prior, next);
        if (prior && isUnchanged(prior, next)) continue;
        const plan = prior && planRedraw(prior, next);
        if (plan) closeEditors(prior, this.#drafts, plan.staying);
        this.#drafts.quietly(() => {
          this.#drafts.fill(next);
          if (!plan?.staying.length || !prior)
            return super._replaceHTML({ [partId]: next }, content, options);
          const state = {} as PartState;
          this._preSyncPartState(partId, next, prior, state);
          plan.apply();
          this._syncPartState(partId, prior, prior, state);
        });
      }
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      this.#frame = element;
      saveFieldsIn(element, this.#drafts);
      window.addEventListener("beforeunload", this.#guardWords);
      this.listen(element);
      this.#onDrawn?.();
    }

    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      if (options.force) bringBack(this);
      this.#drafts.afterRedraw(this.element);
      await super._onRender(context, options);
      this.element.querySelector("cs-last-action")?.dispatchEvent(new Event("redraw"));
    }

    override changeTab(tab: string, group: string, options?: object): void {
      if (this.tabGroups[group] !== tab) this.finishTyping();
      super.changeTab(tab, group, options);
      for (const button of this.element.querySelectorAll<HTMLElement>(".cs-tabs > button")) {
        button.ariaPressed = String(button.dataset.tab === tab);
      }
    }

    protected override async _preClose(options: RenderOptions): Promise<void> {
      this.#drafts.closed = true;
      this.finishTyping();
      await super._preClose(options);
    }

    protected override _onClose(options: RenderOptions): void {
      this.#stopWatching?.();
      window.removeEventListener("beforeunload", this.#guardWords);
      noteClosed(this);
      // A document keeps its sheet for good, so a closed one lets go of what it drew.
      for (const part of this.#frame?.querySelectorAll("[data-application-part]") ?? [])
        part.replaceChildren();
      this.#buttonsShown = this.#buttonsNext = {};
      super._onClose(options);
    }

    protected override _preSyncPartState(
      partId: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._preSyncPartState(partId, next, prior, state);
      state.focusState = focusIn(prior);
    }

    protected override _syncPartState(
      partId: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._syncPartState(partId, next, prior, state);
      if (state.focusState) restoreFocus(next, state.focusState);
    }
  };
}

/** A window that is no document's sheet. */
export class SwordWindow extends swordApplication(ApplicationV2) {}
