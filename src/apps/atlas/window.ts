import { knownCampaign } from "../../commands/known.ts";
import type { ArgsOf } from "../../commands/send.ts";
import { centerOf } from "../../data/map-layout.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { isSameHex, ORIGIN, type Coord } from "../../rules/campaign/map/geometry.ts";
import type { Id } from "../../rules/core/actor.ts";
import { isTextField } from "../base/dom.ts";
import type { Edit, FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { goTo } from "../base/main-window.ts";
import { SwordWindow, type RenderOptions } from "../base/window.ts";
import { listenForDrops } from "../painting/drops.ts";
import { Editing } from "../painting/editing.ts";
import { onUndoKey } from "../painting/history-view.ts";
import { partyButtons } from "../party/parties-view.ts";
import { perform } from "../perform.ts";
import { ATLAS_ACTIONS } from "./actions.ts";
import { definitions } from "./art/definitions.ts";
import { ownChartOf } from "./chart.ts";
import { HexSelection, type AtlasContext } from "./context.ts";
import { setAtlasField } from "./fields.ts";
import { legendView } from "./legend-view.ts";
import { mapStateOf } from "./map-state.ts";
import type { MapHandlers } from "./map/controls.ts";
import { MapView, type MapState } from "./map/map-view.ts";
import type { AtlasTarget } from "./open.ts";
import { isOneStepAway, travelOptionOf, type TravelOption } from "./panel/journey.ts";
import { PanelTabs } from "./panel/tabs.ts";
import { atlasView } from "./view.ts";

export class AtlasWindow extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "cs-atlas",
    classes: ["cs-atlas"],
    window: { title: "CS.Atlas.title", icon: "fa-solid fa-map", resizable: true },
    // Clear of the sidebar, where the cards for each step appear.
    position: {
      width: Math.min(1340, Math.max(760, innerWidth - 380)),
      height: Math.min(900, innerHeight - 40),
      left: 16,
    },
    actions: ATLAS_ACTIONS,
  };

  static override PARTS = {
    header: { template: template("atlas/header") },
    map: { template: template("atlas/map") },
    overlay: { template: template("atlas/overlay") },
    legend: { template: template("atlas/legend") },
    panel: { template: template("atlas/panel"), scrollable: [".cs-atlas-scroll"] },
  };

  map: MapView | undefined;
  readonly editing: Editing = new Editing(this);
  /** A click on a hex beside the party only selects it. */
  onlyLooks = false;
  readonly #selection = new HexSelection();
  readonly #tabs: PanelTabs = new PanelTabs(this);
  #showsTerrainKey = false;
  #mapState: MapState | undefined;
  #spoken = "";
  #partyMoved = false;

  async open({ at, route }: AtlasTarget): Promise<void> {
    const { campaign } = this.#context();
    const party = journeyIn(campaign).at ?? ORIGIN;
    const target = at ?? route?.way.at(-1);
    if (route) this.#selection.plan = route;
    if (target) this.#choose(target);
    await goTo(this);
    if (target) this.map?.bringIntoView(route ? [party, ...route.way] : [target]);
    this.map?.viewport.focus({ preventScroll: true });
  }

  get selected(): Coord {
    return this.#selection.selected;
  }

  /** Selects a hex, and turns the panel to it. */
  #choose(at: Coord): void {
    this.#selection.select(at);
    this.#tabs.tab = "here";
  }

  toggleRoute(job: Id): Promise<unknown> {
    if (this.#selection.job === job) this.#selection.release();
    else this.#selection.job = job;
    this.#tabs.tab = "jobs";
    const { campaign, selected } = this.#context();
    this.map?.bringIntoView([journeyIn(campaign).at ?? selected, selected]);
    return this.render();
  }

  inspect(at: Coord): void {
    this.#selection.select(at);
    this.map?.bringIntoView([at]);
    void this.render();
  }

  findParty(): void {
    const at = journeyIn(knownCampaign()).at ?? ORIGIN;
    this.map?.lookCloselyAt(centerOf(at));
    this.inspect(at);
  }

  #context(): AtlasContext {
    const { preview, showsSecrets } = this.editing;
    const campaign = preview.campaign();
    const typing = !!this.map && isTextField(this.element.querySelector(":focus"));
    if (this.#selection.follow(journeyIn(campaign).at, this.editing.isOn || typing) && this.map)
      this.#partyMoved = true;
    return this.#selection.context(
      campaign,
      ownChartOf(campaign, showsSecrets),
      game.user.isGM && !preview.isOn,
    );
  }

  #journey(context: AtlasContext): TravelOption {
    return travelOptionOf(context, (way, how) => {
      const to = way.at(-1);
      this.#selection.plan = way.length > 1 || how.resume ? { way, label: "" } : undefined;
      return to && this.#travel({ to, ...how });
    });
  }

  /** Whoever moves the party goes along with it. */
  async #travel(going: ArgsOf<"travel">): Promise<void> {
    const chosen = this.#selection.selected;
    const { ok } = await perform("travel", going);
    if (!ok || this.editing.isOn || !isSameHex(chosen, this.#selection.selected)) return;
    this.#selection.release();
    this.#tabs.tab = "here";
    this.#partyMoved = true;
    await this.render();
  }

  #handlers(): MapHandlers {
    const enters = (at: Coord | null): boolean =>
      !!at && !this.editing.isOn && !this.onlyLooks && isOneStepAway(knownCampaign(), at);
    return {
      press: (at) => {
        if (enters(at)) return void this.#travel({ to: at });
        // No panning: the map should stay under the pointer.
        this.#choose(at);
        void this.render();
      },
      inspect: (at) => {
        this.#tabs.tab = "here";
        this.inspect(at);
      },
      hover: (at) => (at && this.editing.hasBrush ? this.editing.hover(at) : this.map?.hover(at, enters(at))),
      drag: (from) => this.editing.drag(from),
      selected: () => this.#selection.selected,
      goToSelected: () => {
        if (this.editing.hasBrush) return void this.editing.dab(this.#selection.selected);
        const context = this.#context();
        // What would cost Stamina, or be refused, is only offered.
        const mayGo = !this.editing.isOn && (context.way?.length !== 1 || enters(context.selected));
        if (mayGo) this.#journey(context).go?.press();
        else this.element.querySelector<HTMLElement>(".cs-atlas-go, [name=name]")?.focus();
      },
      findParty: () => this.findParty(),
    };
  }

  protected override async view(): Promise<object> {
    const defs = await definitions();
    const context = this.#context();
    const state = (this.#mapState = mapStateOf(context, this.editing.regionsOn(context)));
    const view = atlasView(context, this.#journey(context), (job) => this.toggleRoute(job));
    this.#spoken = view.spoken;
    const legend = legendView(state, this.#showsTerrainKey, () => {
      this.#showsTerrainKey = !this.#showsTerrainKey;
      return this.render();
    });
    const parties = partyButtons(context.campaign, ({ at }) => at && this.inspect(at));
    const pages = this.editing.showsSecrets ? {} : this.#tabs.view(context);
    const { onlyLooks } = this;
    return { ...view, ...pages, ...(await this.editing.view(context)), defs, legend, parties, onlyLooks };
  }

  protected override onField(name: string, value: FieldValue, edit: Edit): Promise<unknown> {
    return setAtlasField(this.editing, name, value, edit);
  }

  protected override listen(element: HTMLElement): void {
    element.addEventListener("keydown", (event) => this.editing.isOn && onUndoKey(event));
    listenForDrops(this, element);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.map) options.parts = options.parts.filter((part) => part !== "map");
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const [viewport, status] = [".cs-atlas-viewport", "[role=status]"].map((part) =>
      this.element.querySelector<HTMLElement>(part),
    );
    if (!viewport || !status || !this.#mapState) return;
    this.map ??= new MapView(viewport, this.#mapState, this.#handlers());
    this.map.show(this.#mapState);
    viewport.classList.toggle("has-brush", this.editing.hasBrush);
    if (this.#partyMoved) this.map.bringIntoView([this.#mapState.selected]);
    this.#partyMoved = false;
    if (status.textContent !== this.#spoken) status.textContent = this.#spoken;
  }

  protected override _onClose(options: RenderOptions): void {
    this.map?.close();
    this.map = this.#mapState = undefined;
    this.editing.turn(false);
    this.#selection.release();
    super._onClose(options);
  }
}

export const atlasWindow = new AtlasWindow();
