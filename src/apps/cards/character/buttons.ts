import { owns } from "../../../commands/permissions.ts";
import type { Id } from "../../../rules/actor.ts";
import type { Button } from "../../base/buttons.ts";
import type { Part } from "../parts.ts";

/** Buttons that only a character's owner is shown. */
export function buttonsFor(who: Id, buttons: Button[], hint?: string): Part[] {
  if (buttons.length === 0 || !owns(game.user, who)) return [];
  return [{ kind: "buttons", buttons, ...(hint ? { hint } : {}) }];
}
