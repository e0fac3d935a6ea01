import type { Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import type { Combat } from "../documents/combat.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin.ts";
import type { RenderOptions } from "./options.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override PARTS: Record<string, Part> = {
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") context.turns = this.viewed?.turns.filter(({ visible }) => visible);
    return context;
  }
}
