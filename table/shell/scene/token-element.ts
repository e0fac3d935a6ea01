import { clamp } from "es-toolkit";
import { followPointer, h, type Child } from "../../common/dom.ts";
import { CONST } from "../../foundry/core/const.ts";
import { game } from "../../foundry/core/game.ts";
import { placeableOf } from "../../foundry/documents/placeable.ts";
import type { Scene } from "../../foundry/documents/scene.ts";
import type { TokenDocument } from "../../foundry/documents/token.ts";
import { openMenu } from "../menu.ts";
import { attempt } from "../watch.ts";
import { boxStyle, scaleOf, snapped } from "./geometry.ts";

const MODES = CONST.TOKEN_DISPLAY_MODES;
/** How far the pointer may stray, in pixels, before a click is a drag. */
const STEADY = 4;

function shown(token: TokenDocument, mode: number): "always" | "on-hover" | undefined {
  const ownersOnly = mode === MODES.OWNER || mode === MODES.OWNER_HOVER;
  if (mode === MODES.NONE || (ownersOnly && !token.isOwner)) return undefined;
  if (mode === MODES.CONTROL) return placeableOf(token).controlled ? "always" : undefined;
  return mode === MODES.ALWAYS || mode === MODES.OWNER ? "always" : "on-hover";
}

function contents(token: TokenDocument): Child[] {
  const bar = token.getBarAttribute("bar1");
  const [showsBar, showsName] = [shown(token, token.displayBars), shown(token, token.displayName)];
  const statuses = (token.actor?.appliedEffects ?? []).filter(({ statuses }) => statuses.size);
  const icons = statuses.map(
    ({ img, name, flags }) => img && h("img", { src: img, alt: name, class: "core" in flags && "overlay" }),
  );
  return [
    h("img", { class: "face", src: token.texture.src ?? CONST.DEFAULT_TOKEN, alt: "", draggable: "false" }),
    h("span", { class: "statuses" }, ...icons),
    bar &&
      showsBar &&
      h("span", { class: `bar ${showsBar}`, style: `--share: ${clamp(bar.value / bar.max || 0, 0, 1)}` }),
    showsName && h("span", { class: `name ${showsName}` }, token.name),
  ];
}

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

export function redrawToken(element: HTMLElement, scene: Scene, token: TokenDocument): void {
  const { controlled, isTargeted } = placeableOf(token);
  const states = { token: true, controlled, targeted: isTargeted, concealed: token.hidden };
  for (const [name, holds] of Object.entries(states)) element.classList.toggle(name, holds);
  element.ariaLabel = token.name;
  element.style.cssText = boxStyle(
    scene,
    token,
    token.width * scene.grid.sizeX,
    token.height * scene.grid.sizeY,
  );
  const fresh = h("span", {}, ...contents(token));
  if (!element.firstChild?.isEqualNode(fresh)) element.replaceChildren(fresh);
}
