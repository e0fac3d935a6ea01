import { SYSTEM_ID } from "../../platform/system.ts";
import { performClicked } from "../perform.ts";
import { Controls } from "./buttons.ts";
import { watchCampaign } from "./campaign-watch.ts";
import type { FieldValue } from "./field-value.ts";
import { registerHandlebars } from "./handlebars.ts";
import { openLink } from "./open-link.ts";
import { saveFieldsIn } from "./saving.ts";
import { keepUnsaved, resumeTyping, typingIn, type Typing } from "./typing.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState & {
  typing?: Typing | undefined;
};

/** Foundry's tracker has the mixin already, and a second would hide the tracker's own overrides. */
function withParts(Base: typeof ApplicationV2) {
  return "PARTS" in Base ? (Base as never) : HandlebarsApplicationMixin(Base);
}

/**
 * What all our windows share: `{{cs-command}}` buttons, fields that are saved one at a time, and redraws that
 * follow the campaign without disturbing whoever is typing.
 */
export function swordApplication(Base: typeof ApplicationV2) {
  return class SwordApplication extends withParts(Base) {
    static override DEFAULT_OPTIONS: object = {
      classes: [SYSTEM_ID],
      actions: {
        command: performClicked,
        press(this: SwordApplication, event: PointerEvent, target: HTMLElement): void {
          this.#controls.press(event, target);
        },
        openLink: (_event: Event, { dataset }: HTMLElement) => openLink(dataset.uuid ?? ""),
      },
      // Submitting a whole form would put back old values that someone else has changed meanwhile.
      form: { handler: () => undefined, submitOnChange: false, closeOnSubmit: false },
    };

    #controls = new Controls();
    #frame?: HTMLElement;
    #redrawing = false;
    #stopWatching?: () => void;
    #onDrawn?: () => void;

    /** Everything that the templates need. A button added to `controls` works until the next drawing. */
    protected view(_controls: Controls): object | Promise<object> {
      return {};
    }

    /** One named field has a new, valid value. Give false to put the old one back. */
    protected onField(_name: string, _value: FieldValue): unknown {
      return undefined;
    }

    /** Anything in the campaign may have changed. */
    protected onCampaignChange(): void {
      void this.render();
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

    /** Foundry sizes a window in pixels, while all that is in it grows with the user's font size. */
    protected override _initializeApplicationOptions(given: object) {
      const options = super._initializeApplicationOptions(given);
      const { width } = options.position;
      const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      if (typeof width !== "number" || scale <= 1) return options;
      return { ...options, position: { ...options.position, width: Math.min(width * scale, innerWidth) } };
    }

    protected override async _prepareContext(
      options: RenderOptions & { isFirstRender: boolean },
    ): Promise<object> {
      if (options.isFirstRender && options.force) this.#watch();
      // The sidebar is drawn while the game is still loading.
      await registerHandlebars();
      const controls = new Controls();
      const context = { ...(await super._prepareContext(options)), ...(await this.view(controls)) };
      this.#controls = controls;
      return context;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (!this.rendered) return;
      const editors = this.element.querySelectorAll<HTMLElement & { open: boolean }>("prose-mirror");
      const editor = [...editors].find(({ open }) => open);
      const editing = editor?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
      options.parts = options.parts.filter((part) => part !== editing);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      this.#frame = element;
      saveFieldsIn(element, {
        isRedrawing: () => this.#redrawing,
        save: (name, value) => this.onField(name, value),
        redraw: () => void this.render(),
      });
      this.listen(element);
      this.#onDrawn?.();
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      for (const button of this.element.querySelectorAll<HTMLElement>(".cs-tabs > button")) {
        button.ariaPressed = String(button.dataset.tab === tab);
      }
    }

    protected override _onClose(options: RenderOptions): void {
      this.#stopWatching?.();
      // A document keeps its sheet for good, so a closed one lets go of what it drew.
      for (const part of this.#frame?.querySelectorAll("[data-application-part]") ?? [])
        part.replaceChildren();
      this.#controls = new Controls();
      super._onClose(options);
    }

    protected override _preSyncPartState(
      partId: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._preSyncPartState(partId, next, prior, state);
      state.typing = typingIn(prior);
      keepUnsaved(prior, next);
      this.#redrawing = true;
    }

    protected override _syncPartState(
      partId: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._syncPartState(partId, next, prior, state);
      if (state.typing) resumeTyping(next, state.typing);
      this.#redrawing = false;
    }
  };
}

/** A window that is no document's sheet. */
export class SwordWindow extends swordApplication(ApplicationV2) {}
