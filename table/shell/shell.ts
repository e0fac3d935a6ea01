import { closest } from "../common/dom.ts";
import { setDragData } from "../foundry/applications/drag-drop.ts";
import { registerSheet } from "../foundry/applications/sheet-registry.ts";
import { client } from "../foundry/core/game.ts";
import { Hooks } from "../foundry/core/hooks.ts";
import { fromUuid } from "../foundry/documents/uuid.ts";
import { applyAppearance, registerAppearance } from "./appearance.ts";
import { drawHint, registerHint } from "./hint.ts";
import { drawHotbar } from "./hotbar.ts";
import { registerKeys } from "./keys.ts";
import { drawPlayers } from "./players.ts";
import { drawSceneControls } from "./scene/controls.ts";
import { drawScene } from "./scene/view.ts";
import { drawSidebar } from "./sidebar/sidebar.ts";
import { EffectSheet } from "./windows/effect-sheet.ts";
import { CORE_PAGES, JournalSheet, openDocument, TableSheet } from "./windows/readers.ts";
import { MacroSheet } from "./windows/macro-sheet.ts";

export function prepareShell(): void {
  registerAppearance();
  registerHint();
  registerKeys();
  registerSheet("ActiveEffect", EffectSheet);
  registerSheet("JournalEntry", JournalSheet);
  registerSheet("JournalEntryPage", JournalSheet, { types: CORE_PAGES });
  registerSheet("Macro", MacroSheet);
  registerSheet("RollTable", TableSheet);
}

function followContentLinks(): void {
  const linkOf = (event: Event) => closest(event, "a[data-link]")?.dataset;
  addEventListener("click", async (event) => {
    const link = linkOf(event);
    if (!link) return;
    event.preventDefault();
    await openDocument(await fromUuid(link.uuid));
  });
  addEventListener("dragstart", (event) => {
    const link = linkOf(event);
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}

export async function drawShell(): Promise<void> {
  applyAppearance();
  followContentLinks();
  drawScene();
  drawSceneControls();
  drawHotbar();
  drawPlayers();
  drawHint();
  await drawSidebar();
  if (client.viewed) Hooks.callAll("canvasReady", Reflect.get(globalThis, "canvas"));
}
