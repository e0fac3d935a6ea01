import { h, iconButton, region } from "../../common/dom.ts";
import { strict } from "../../common/strict.ts";
import type { ApplicationV2 } from "../../foundry/applications/application.ts";
import { AbstractSidebarTab, sidebarRequests } from "../../foundry/applications/sidebar-tab.ts";
import { CONFIG } from "../../foundry/core/config.ts";
import { game, ui } from "../../foundry/core/game.ts";
import { watch } from "../watch.ts";
import { ChatLog } from "./chat-log.ts";
import { CompendiumDirectory } from "./compendia.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./directories.ts";
import { Settings } from "./settings-tab.ts";

const TABS = {
  chat: ["Chat", "comments", ChatLog],
  combat: ["Fight", "shield-halved", undefined],
  actors: ["Actors", "user", ActorDirectory],
  items: ["Items", "suitcase", ItemDirectory],
  scenes: ["Scenes", "map", SceneDirectory],
  journal: ["Journal", "book-open", JournalDirectory],
  tables: ["Tables", "table-list", RollTableDirectory],
  compendium: ["Compendia", "book-atlas", CompendiumDirectory],
  settings: ["Settings", "gears", Settings],
} as const;

/** With this much room, chat has a column of its own and is not a tab. */
const isWide = matchMedia("(width >= 1100px)");
const tabGroups = { primary: "combat" };

function changeTab(name: string): void {
  if (name === "chat" && isWide.matches) return;
  tabGroups.primary = name;
  for (const member of region("sidebar").querySelectorAll<HTMLElement>("#sidebar-tabs > *, .sidebar-panel")) {
    member.ariaCurrent = String(member.dataset.panel === name);
  }
}

export async function drawSidebar(): Promise<void> {
  const apps: ApplicationV2[] = [];
  for (const [name, [label, glyph, Tab = CONFIG.ui.combat]] of Object.entries(TABS)) {
    if (!Tab || (name === "scenes" && !game.user.isGM)) continue;
    const tab = iconButton(label, glyph, () => changeTab(name));
    tab.dataset.panel = name;
    region("sidebar-tabs").append(tab);
    region("sidebar-content").append(
      h("div", { class: "sidebar-panel", "data-panel": name }, h("template", { id: name })),
    );
    const app: ApplicationV2 = new Tab();
    apps.push(app);
    tab.addEventListener("contextmenu", (event) => {
      if (!(name === "combat" && app instanceof AbstractSidebarTab)) return;
      event.preventDefault();
      void app.renderPopout();
    });
    Object.assign(ui, { [name]: app });
  }
  Object.assign(ui, {
    sidebar: strict("ui.sidebar", { changeTab, tabGroups, expanded: true, expand: () => undefined }),
  });
  sidebarRequests.addEventListener("activate", (event) => changeTab((event as CustomEvent<string>).detail));
  isWide.addEventListener("change", () => tabGroups.primary === "chat" && changeTab("combat"));
  changeTab("combat");
  // As in Foundry, a change to an actor alone does not redraw the tracker.
  watch(["Combat", "Combatant"], ["canvasReady", "canvasTearDown"], () => ui.combat.render());
  await Promise.all(apps.map((app) => app.render({ force: true })));
}
