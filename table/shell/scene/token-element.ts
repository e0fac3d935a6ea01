import { clamp } from "es-toolkit";
import { followPointer, h } from "../../common/dom.ts";
import { game } from "../../foundry/core/game.ts";
import { placeableOf } from "../../foundry/documents/placeable.ts";
import type { Scene } from "../../foundry/documents/scene.ts";
import type { TokenDocument } from "../../foundry/documents/token.ts";
import { openMenu } from "../menu.ts";
import { attempt } from "../watch.ts";
import { scaleOf, snapped } from "./geometry.ts";

/** How far the pointer may stray, in pixels, before a click is a drag. */
const STEADY = 4;

function openHud(event: MouseEvent, token: TokenDocument): void {
  const placeable = placeableOf(token);
  const { isGM } = game.user;
  openMenu(event, [
    [
      placeable.isTargeted ? "Stop targeting" : "Target",
      "bullseye",
      () => placeable.setTarget(!placeable.isTargeted),
    ],
    Boolean(token.actor?.visible) && ["Open sheet", "id-card", () => openSheet(token)],
    (token.inCombat ? isGM : token.isOwner) && [
      token.inCombat ? "Remove from combat" : "Add to combat",
      "shield-halved",
      () => token.toggleCombatant(),
    ],
    isGM && [
      token.hidden ? "Show" : "Hide",
      token.hidden ? "eye" : "eye-slash",
      () => token.update({ hidden: !token.hidden }),
    ],
    isGM && ["Delete", "trash", () => token.delete()],
  ]);
}

function openSheet({ actor }: TokenDocument): void {
  if (actor?.visible) void actor.sheet?.render({ force: true });
}

function drag(event: PointerEvent, scene: Scene, token: TokenDocument): void {
  const element = event.currentTarget as HTMLElement;
  if (event.button !== 0 || !placeableOf(token).control({ releaseOthers: !event.shiftKey })) return;
  const scale = scaleOf(scene);
  const zoom = scene.width / scale / (element.parentElement?.offsetWidth ?? 1);
  const drop = async (dx: number, dy: number) => {
    const { sizeX, sizeY } = scene.grid;
    const x = clamp(token.x + dx * scale + (token.width * sizeX) / 2, 0, scene.dimensions.width);
    const y = clamp(token.y + dy * scale + (token.height * sizeY) / 2, 0, scene.dimensions.height);
    if (Math.hypot(dx, dy) > STEADY)
      await attempt(() => token.update({ ...snapped(scene, { x, y }, token) }, { method: "dragging" }));
    element.style.translate = "";
  };
  followPointer(event, (dx, dy) => (element.style.translate = `${dx / zoom}px ${dy / zoom}px`), drop);
}

export const tokenElement = (scene: Scene, token: TokenDocument): HTMLElement =>
  h("button", {
    type: "button",
    "data-token-id": token.id,
    onpointerdown: (event: PointerEvent) => drag(event, scene, token),
    ondblclick: () => openSheet(token),
    onkeydown: ({ key }: KeyboardEvent) => key === "Enter" && openSheet(token),
    oncontextmenu: (event: MouseEvent) => openHud(event, token),
  });
