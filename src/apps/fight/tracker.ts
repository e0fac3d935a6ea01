import { knownCampaign } from "../../commands/known.ts";
import { topicUuid } from "../../data/compendia.ts";
import { openAtlas } from "../atlas/open.ts";
import { scrollWithin } from "../base/dom.ts";
import { template } from "../base/handlebars.ts";
import { goTo } from "../base/main-window.ts";
import type { RenderOptions } from "../base/window.ts";
import { openWelcome } from "../learn/open.ts";
import { noFightView } from "./fight-buttons.ts";
import { fightList, prepareButton } from "./fight-list.ts";
import type { SeenFight } from "./seen.ts";
import { fightWindow } from "./window.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

async function openBoard(): Promise<void> {
  await goTo((await import("./board/window.ts")).boardWindow);
}

/** It stands in the sidebar in place of Foundry's, whose part names and row markup it keeps for modules. */
export class FightTracker extends fightWindow(CombatTracker as unknown as Parameters<typeof fightWindow>[0]) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cs-tracker"],
    actions: { openBoard, openAtlas: () => openAtlas(), openWelcome },
  };

  static override PARTS = {
    header: { template: template("fight/tracker-header") },
    tracker: { template: template("fight/tracker"), scrollable: [""] },
    footer: { template: template("fight/tracker-footer") },
  };

  #turn = "";

  protected override async fightView(seen: SeenFight | undefined): Promise<object> {
    const view = seen ? (await import("./view.ts")).fightView(seen) : noFightView();
    const fights = fightList(seen?.campaign ?? knownCampaign());
    const prepare = !seen && game.user.isGM && prepareButton();
    return { ...view, fights, prepare, rules: topicUuid("combat") };
  }

  /** Modules expect what Foundry adds here, but it must not replace anything of ours. */
  protected override async _preparePartContext(partId: string, context: object, options: RenderOptions) {
    const ours = { ...context };
    return Object.assign(await super._preparePartContext(partId, context, options), ours);
  }

  /** Foundry's menu for a row is about initiative, of which there is none. */
  protected _getEntryContextOptions(): [] {
    return [];
  }

  protected override drawn(element: HTMLElement): void {
    const acting = element.querySelector<HTMLElement>(".cs-choice, .cs-step.is-acting");
    const targets = [...element.querySelectorAll<HTMLElement>('[data-key^="aim/"]')];
    const turn = `${acting?.querySelector("h3")?.textContent} ${targets[0]?.dataset.key}`;
    // As many of the targets as there is room for, with whoever is acting.
    if (turn !== this.#turn)
      for (const part of [targets.at(-1), targets[0], acting, element.querySelector(".cs-orders")])
        if (part) scrollWithin(element, part);
    this.#turn = turn;
  }
}
