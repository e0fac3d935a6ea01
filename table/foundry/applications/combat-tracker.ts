import type { Data } from "../../common/data.ts";
import { closest } from "../../common/dom.ts";
import { lacks } from "../../common/strict.ts";
import { getDocumentClass } from "../core/config.ts";
import { client, game } from "../core/game.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin.ts";
import type { RenderOptions } from "./options.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const COMBAT_ACTIONS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
] as const;

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      createCombat: () => getDocumentClass("Combat").create({ scene: client.viewed?.id, active: true }),
      activateCombatant: this.prototype._onCombatantMouseDown,
    },
  };
  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  get combats(): Combat[] {
    return game.combats.combats;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (["header", "footer"].includes(partId)) await this._prepareCombatContext(context, options);
    return context;
  }

  protected async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const control = Boolean(combat?.combatant?.isOwner);
    Object.assign(context, { combat, hasCombat: combat !== null, control, user: game.user });
  }

  protected async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const shown = [...combat.turns.entries()].filter(([, combatant]) => combatant.visible);
    context.turns = await Promise.all(
      shown.map(([index, combatant]) => this._prepareTurnContext(combat, combatant, index)),
    );
  }

  protected async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, initiative, hidden, isDefeated, isOwner, active, css };
  }

  protected _onCombatantMouseDown(event: MouseEvent): void {
    const combatant = this.viewed?.combatants.get(closest(event, "[data-combatant-id]")?.dataset.combatantId);
    if (event.detail === 2) void combatant?.actor?.sheet?.render({ force: true });
    else combatant?.token?.object?.control();
  }

  /** As in Foundry, a `.combat-control` calls the Combat method that it names. */
  protected override _onClickAction(_event: MouseEvent, target: HTMLElement): unknown {
    if (!target.matches(".combat-control")) return undefined;
    const action = COMBAT_ACTIONS.find((name) => name === target.dataset.action);
    if (!action) throw lacks(`combat control "${target.dataset.action}"`);
    return this.viewed?.[action]();
  }
}
