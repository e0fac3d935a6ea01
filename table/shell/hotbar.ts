import { h, region } from "../common/dom.ts";
import { TextEditor } from "../foundry/applications/text-editor.ts";
import { game, ui } from "../foundry/core/game.ts";
import { Hooks } from "../foundry/core/hooks.ts";
import { Macro } from "../foundry/documents/macro.ts";
import { HOTBAR_SLOTS } from "../foundry/documents/user.ts";
import { fromUuid } from "../foundry/documents/uuid.ts";
import { openMenu } from "./menu.ts";
import { watch } from "./watch.ts";

export const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot]);

async function assignNew(slot: number, data: { name: string; command?: string }): Promise<void> {
  const options = { renderSheet: !data.command };
  const [macro] = await Macro.implementation.createDocuments([{ ...data, type: "script" }], options);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** A document that no hook takes becomes a macro that opens its sheet. */
async function onDrop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!Hooks.call("hotbarDrop", ui.hotbar, data, slot)) return;
  const dropped = await fromUuid(String(data.uuid));
  const command = `(await fromUuid("${dropped?.uuid}"))?.sheet.render({ force: true });`;
  if (dropped instanceof Macro) await game.user.assignHotbarMacro(dropped, slot);
  else if (dropped) await assignNew(slot, { name: dropped.name, command });
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const oncontextmenu = (event: MouseEvent) =>
    macro &&
    openMenu(event, [
      ["Edit", "pen", () => macro.sheet?.render({ force: true })],
      ["Remove", "xmark", () => game.user.assignHotbarMacro(null, slot)],
    ]);
  return h(
    "button",
    {
      type: "button",
      class: "slot",
      "data-slot": slot,
      "aria-label": macro?.name ?? `Empty slot ${slot % 10}`,
      "data-tooltip-text": macro?.name,
      onclick: () => (macro ? macro.execute() : assignNew(slot, { name: "New macro" })),
      ondragover: (event: DragEvent) => event.preventDefault(),
      ondrop: (event: DragEvent) => onDrop(event, slot),
      oncontextmenu,
    },
    macro && h("img", { src: macro.img, alt: "" }),
    h("span", {}, String(slot % 10)),
  );
}

export function drawHotbar(): void {
  const element = region("hotbar");
  const draw = () => element.replaceChildren(...HOTBAR_SLOTS.map(slotButton));
  ui.hotbar = { element };
  watch(["User", "Macro"], [], draw);
  draw();
}
