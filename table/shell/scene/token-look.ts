import { clamp } from "es-toolkit";
import { asData } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { CONST } from "../../foundry/core/const.ts";
import { placeableOf } from "../../foundry/documents/placeable.ts";
import type { Scene } from "../../foundry/documents/scene.ts";
import type { TokenDocument } from "../../foundry/documents/token.ts";
import { turnMarker } from "../../foundry/documents/turn-events.ts";
import { boxStyle } from "./geometry.ts";

const MODES = CONST.TOKEN_DISPLAY_MODES;
const drawn = new WeakMap<HTMLElement, string>();

function shown(token: TokenDocument, mode: number): "always" | "on-hover" | undefined {
  const ownersOnly = mode === MODES.OWNER || mode === MODES.OWNER_HOVER;
  if (mode === MODES.NONE || (ownersOnly && !token.isOwner)) return undefined;
  if (mode === MODES.CONTROL) return placeableOf(token).controlled ? "always" : undefined;
  return mode === MODES.ALWAYS || mode === MODES.OWNER ? "always" : "on-hover";
}

/** All that Foundry would draw of a token, and no more. */
function lookOf(scene: Scene, token: TokenDocument) {
  const { controlled, isTargeted } = placeableOf(token);
  const bar = token.getBarAttribute("bar1");
  const effects = (token.actor?.appliedEffects ?? []).filter(({ statuses }) => statuses.size);
  return {
    name: token.name,
    src: token.texture.src ?? CONST.DEFAULT_TOKEN,
    box: boxStyle(scene, token, token.width * scene.grid.sizeX, token.height * scene.grid.sizeY),
    states: {
      token: true,
      controlled,
      targeted: isTargeted,
      concealed: token.hidden,
      marked: turnMarker.tokenId === token.id,
    },
    share: bar ? clamp(bar.value / bar.max || 0, 0, 1) : 0,
    showsBar: bar && shown(token, token.displayBars),
    showsName: shown(token, token.displayName),
    statuses: effects.flatMap(({ img, name, flags }) =>
      img ? [{ src: img, alt: name, class: Boolean(asData(flags.core).overlay) && "overlay" }] : [],
    ),
  };
}

export function redrawToken(element: HTMLElement, scene: Scene, token: TokenDocument): void {
  const look = lookOf(scene, token);
  const signature = JSON.stringify(look);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const { name, src, box, states, share, showsBar, showsName, statuses } = look;
  for (const [state, holds] of Object.entries(states)) element.classList.toggle(state, holds);
  element.ariaLabel = name;
  element.style.cssText = box;
  element.replaceChildren(
    h(
      "span",
      {},
      h("img", { class: "face", src, alt: "", draggable: "false" }),
      h("span", { class: "statuses" }, ...statuses.map((status) => h("img", status))),
      showsBar && h("span", { class: `bar ${showsBar}`, style: `--share: ${share}` }),
      showsName && h("span", { class: `name ${showsName}` }, name),
    ),
  );
}
