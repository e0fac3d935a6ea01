import { compact } from "es-toolkit";
import { frameOf } from "../../commands/atlas/frame.ts";
import { knownCampaign } from "../../commands/known.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { ButtonSet } from "../base/buttons.ts";
import { commandsFinished, isCommandUnderWay, watchCampaign } from "../base/campaign-watch.ts";
import { areDiceInAir, diceLanded } from "../base/dice-in-air.ts";
import { closest } from "../base/dom.ts";
import { template } from "../base/handlebars.ts";
import { focusIn, restoreFocus } from "../base/redraw.ts";
import { cardsAbout, type Scope } from "./scope.ts";
import { actionView, keyOf } from "./view.ts";
import { waitingIn } from "./waiting.ts";

const TAG = "cs-last-action";

const strips = new Set<LastAction>();

/** Those that are on screen: not in a hidden sidebar tab, a closed sidebar or a minimized window. */
const onScreen = new Set<Element>();

/** Not in a window that is put aside, which keeps its place on the screen. */
const isShown = (strip: Element): boolean => strip.checkVisibility({ visibilityProperty: true });

const inSight = (): Element[] => [...onScreen].filter(isShown);

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? "add" : "delete"](target);
  redrawAll();
});

/** One for the page, so that an action is announced once however many windows show it. */
const announcer = Object.assign(document.createElement("p"), { className: "cs-unseen", ariaLive: "polite" });

/** The ids of cards, and of what waits. */
const announced = new Set<string>();

/** The ids of what the user has chosen to answer later. */
const putOff = new Set<string>();

let draw: Handlebars.TemplateDelegate;

function redrawAll(): void {
  for (const strip of strips) strip.redraw();
}

/** A party can travel on a map scene with no window open, and the tracker's strip says nothing of travel. */
function floatingScope(): Scope | null {
  const noWindowShowsIt = inSight().every((strip) => strip.getAttribute("about") === "fight");
  return noWindowShowsIt && frameOf(canvas?.scene) ? "party" : null;
}

/** Leaves out what has a button on screen already. */
function waitingView(campaign: Campaign, keys: Set<string>) {
  return waitingIn(campaign)
    .filter(({ id, buttons }) => !putOff.has(id) && !buttons.some((button) => keys.has(keyOf(button))))
    .map((waiting) => {
      const press = (): void => {
        putOff.add(waiting.id);
        redrawAll();
      };
      return { ...waiting, later: { label: t("LastAction.later"), press } };
    });
}

/** What the element says, with each die's face and without its buttons. */
function spokenText(element: Element): string {
  const parts = element.querySelectorAll(
    ".cs-last-title, .cs-last-cell > :not(.cs-buttons, details), .cs-waiting > p",
  );
  const texts = [...parts].flatMap((part) => [
    ...[...part.querySelectorAll(".cs-die")].map(({ ariaLabel }) => ariaLabel),
    part.textContent?.replace(/\s+/g, " ").trim(),
  ]);
  return compact(texts).join(". ");
}

/**
 * `<cs-last-action about="fight"></cs-last-action>` in a window's template shows the last action in place, and
 * whatever waits for this user. `about` is a `Scope`, and `of` gives its id. The element outlives the window's
 * redraws, and follows the chat by itself.
 */
class LastAction extends HTMLElement {
  #buttons = new ButtonSet();
  #markup = "";
  /** The card that the user has stepped back to, until a newer one than `newest` arrives. */
  #chosen: { id: string; newest: string } | undefined;
  #shown = "";
  #due = false;
  readonly #drawSoon = foundry.utils.debounce(() => this.#due && this.#draw(), 20);

  constructor() {
    super();
    this.addEventListener("redraw", () => this.#draw());
    this.addEventListener("click", (event) => {
      // The window would look for the button among its own.
      event.stopPropagation();
      this.#buttons.press(closest(event.target, "button"));
    });
  }

  connectedCallback(): void {
    strips.add(this);
    if (this.hasAttribute("about")) sight.observe(this);
    this.redraw();
  }

  disconnectedCallback(): void {
    strips.delete(this);
    sight.unobserve(this);
    if (onScreen.delete(this)) redrawAll();
  }

  /** Once for a burst of changes, and not at all if its window is redrawn first. */
  redraw(): void {
    if (!this.#due) this.#drawSoon();
    this.#due = true;
  }

  /** The keys of the buttons that the window around it has already. */
  #keysAround(): Set<string> {
    const buttons = this.closest(`.${SYSTEM_ID}`)?.querySelectorAll<HTMLElement>(`[data-key]:not(${TAG} *)`);
    return new Set([...(buttons ?? [])].map(({ dataset }) => dataset.key ?? ""));
  }

  #view() {
    const [about, of] = [this.getAttribute("about") as Scope | null, this.getAttribute("of")];
    const scope = about ?? floatingScope();
    const showsWaiting = about ? isShown(this) : inSight().length === 0;
    if (!showsWaiting && (about || !scope)) return { waiting: [] };
    const campaign = knownCampaign(compact([of]));
    const cards = scope ? cardsAbout(campaign, scope, of) : [];
    const newest = cards[0]?.id ?? "";
    if (this.#chosen?.newest !== newest) this.#chosen = undefined;
    const place = Math.max(
      0,
      cards.findIndex(({ id }) => id === this.#chosen?.id),
    );
    const show = (id: string) => {
      this.#chosen = { id, newest };
      announced.delete(id);
      this.#draw();
    };
    // A button that opens this very sheet has its id as its key.
    const keys = this.#keysAround().add(of ?? "");
    const action = actionView(cards, place, keys, show);
    return { action, waiting: showsWaiting ? waitingView(campaign, keys) : [] };
  }

  #draw(): void {
    this.#due = false;
    if (!this.isConnected) return;
    if (isCommandUnderWay()) return void commandsFinished().then(() => this.redraw());
    if (areDiceInAir()) return void diceLanded().then(() => this.redraw());
    const view = this.#view();
    const markup = draw({ ...view, buttonSet: (this.#buttons = new ButtonSet()) }).trim();
    const id = view.action?.id ?? "";
    if (markup !== this.#markup) this.#show(markup, id === this.#shown);
    this.#shown = id;
    // Foundry disables every button of a sheet that the user may only look at.
    for (const button of this.querySelectorAll("button")) button.disabled = false;
    const news = [id, ...view.waiting.map((waiting) => waiting.id)].filter(
      (one) => one && !announced.has(one),
    );
    if (news.length === 0 || (this.hasAttribute("about") && !inSight().includes(this))) return;
    for (const one of news) announced.add(one);
    announcer.textContent = spokenText(this);
  }

  #show(markup: string, isSameAction: boolean): void {
    const [hadFocus, focus] = [this.matches(":focus-within"), focusIn(this)];
    const folds = [...this.querySelectorAll("details")].map(({ open }) => isSameAction && open);
    this.innerHTML = this.#markup = markup;
    this.querySelectorAll("details").forEach((fold, place) => (fold.open = folds[place] ?? false));
    if (focus) restoreFocus(this, focus);
    // The button has gone. One more Enter must not press another.
    if (hadFocus && !this.matches(":focus-within"))
      this.querySelector<HTMLElement>(".cs-last-parts")?.focus({ preventScroll: true });
  }
}

export async function defineLastAction(): Promise<void> {
  draw = await foundry.applications.handlebars.getTemplate(template("last-action"));
  customElements.define(TAG, LastAction);
  // With no `about`, it shows what waits while no other strip is in sight.
  const floating = document.createElement(TAG);
  const holder = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} cs-floating` });
  holder.append(floating, announcer);
  document.body.append(holder);
  watchCampaign(() => (floating as LastAction).redraw());
  Hooks.on("canvasReady", redrawAll);
  for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}ChatMessage`, redrawAll);
}
