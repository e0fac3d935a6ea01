import { maxBy } from "es-toolkit";
import type { ApplicationV2 } from "../foundry/applications/application.ts";
import { instances } from "../foundry/applications/life-cycle.ts";
import { client, game } from "../foundry/core/game.ts";
import { Tour } from "../foundry/core/tour.ts";
import { controlledTokens } from "../foundry/documents/placeable.ts";
import { HOTBAR_SLOTS } from "../foundry/documents/user.ts";
import { macroIn } from "./hotbar.ts";
import { closeMenu } from "./menu.ts";
import { attempt } from "./watch.ts";

const isInWindow = (): boolean => Boolean(document.activeElement?.closest(".application, #sidebar"));

function dismiss(): void {
  const windows = ([...instances.values()] as ApplicationV2[]).filter((app) => app.hasFrame);
  const front = maxBy(windows, (app) => Number(app.element.style.zIndex));
  if (closeMenu()) return;
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (front) void front.close();
  else for (const token of controlledTokens) token.release();
}

function targetHovered({ isShift }: { isShift: boolean }): void {
  const element =
    document.querySelector<HTMLElement>(".token:hover") ??
    document.querySelector<HTMLElement>(".token:focus");
  const token = client.viewed?.tokens.get(element?.dataset.tokenId)?.object;
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
}

function deleteControlled(): void {
  const ids = [...controlledTokens].map(({ id }) => id);
  if (!isInWindow()) void attempt(() => client.viewed?.deleteEmbeddedDocuments("Token", ids));
}

export function registerKeys(): void {
  const bind = (
    name: string,
    keys: string[],
    onDown: (context: { isShift: boolean }) => void,
    restricted = false,
  ) =>
    game.keybindings.register("core", name, {
      name,
      uneditable: keys.map((key) => ({ key })),
      onDown,
      restricted,
    });
  bind("dismiss", ["Escape"], dismiss);
  bind("delete", ["Delete", "Backspace"], deleteControlled, true);
  const uneditable = [{ key: "KeyT" }, { key: "KeyT", modifiers: ["Shift"] }];
  game.keybindings.register("core", "target", { name: "target", uneditable, onDown: targetHovered });
  for (const slot of HOTBAR_SLOTS)
    bind(`macro${slot}`, [`Digit${slot % 10}`], () => void macroIn(slot)?.execute());
}
