import { knownCampaign } from "../../commands/known.ts";
import type { Point } from "../../data/map-layout.ts";
import { t } from "../../platform/words.ts";
import { paintedRegions } from "../../rules/campaign/region.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { AtlasContext } from "../atlas/context.ts";
import type { Drag } from "../atlas/map/controls.ts";
import { Editor } from "../atlas/panel/editor.ts";
import type { AtlasWindow } from "../atlas/window.ts";
import { placePanelView } from "../places/panel-view.ts";
import { regionTablesView } from "../places/tables-view.ts";
import { drawBrush, drawRegions } from "./art.ts";
import { dragWith } from "./drags.ts";
import { picturePanelView } from "./picture-panel.ts";
import { Preview } from "./preview.ts";
import { regionPanelView } from "./region-panel.ts";
import { toolbarView } from "./toolbar-view.ts";
import { isTerrain, Toolbox } from "./toolbox.ts";

/** The atlas while the GM edits it: the tool in hand, its panel, and what it does on the map. */
export class Editing {
  /** Hidden hexes show only while this is on, so that a solo player's map keeps its secrets. */
  isOn = false;
  readonly toolbox = new Toolbox();
  readonly preview = new Preview();
  readonly hexEditor = new Editor();

  constructor(readonly host: AtlasWindow) {}

  get showsSecrets(): boolean {
    return this.isOn && !this.preview.isOn;
  }

  get hasBrush(): boolean {
    return this.showsSecrets && this.toolbox.isBrush;
  }

  /** It always begins with Select, so that no click paints by surprise. */
  turn(on: boolean): void {
    this.isOn = on;
    this.preview.isOn = false;
    this.toolbox.tool = "select";
  }

  take(choice: Partial<Pick<Toolbox, "tool" | "reach" | "region">>): Promise<unknown> {
    Object.assign(this.toolbox, choice);
    this.preview.isOn = false;
    return this.host.render();
  }

  /** Takes the brush of a terrain or a painted region, whose panel lists its tables. */
  showLand(land: Id): Promise<unknown> {
    return this.take(isTerrain(land) ? { tool: land } : { tool: "region", region: land });
  }

  drag(from: Point): Drag | undefined {
    const { map } = this.host;
    return map && this.showsSecrets ? dragWith(this.toolbox, map, from, () => this.host.render()) : undefined;
  }

  hover(at: Coord): void {
    this.host.map?.showBrush(drawBrush(this.toolbox, at));
  }

  /** The keyboard's stroke. */
  dab(at: Coord): Promise<unknown> {
    return this.toolbox.paint(knownCampaign(), this.toolbox.footprint(at));
  }

  /** Regions are drawn only while their brush is in hand. */
  regionsOn({ campaign }: AtlasContext): string {
    if (!this.showsSecrets || this.toolbox.tool !== "region") return "";
    return drawRegions(paintedRegions(campaign), this.toolbox.regionIn(campaign));
  }

  async #panel(context: AtlasContext): Promise<object> {
    const { campaign } = context;
    const { toolbox, host } = this;
    if (isTerrain(toolbox.tool)) {
      const id = toolbox.tool;
      return { terrain: { id, name: t(`Term.terrain.${id}`), tables: await regionTablesView(campaign, id) } };
    }
    if (toolbox.tool === "region")
      return { regions: await regionPanelView(campaign, toolbox, (region) => this.take({ region })) };
    if (toolbox.tool === "picture")
      return { picture: await picturePanelView(campaign.atlas.underlay, () => host.map?.camera.view) };
    return { editor: this.hexEditor.view(context), place: await placePanelView(context) };
  }

  async view(context: AtlasContext): Promise<object> {
    if (!this.isOn) return {};
    return {
      toolbar: toolbarView(this.toolbox, (choice) => this.take(choice)),
      preview: this.preview.view(() => this.host.render()),
      hasBrush: this.hasBrush,
      ...(this.showsSecrets && (await this.#panel(context))),
    };
  }
}
