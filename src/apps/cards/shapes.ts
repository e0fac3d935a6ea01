import { owns } from "../../commands/permissions.ts";
import { listed } from "../../platform/words.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import type { Button } from "../base/buttons.ts";
import type { Card, Part, Tone } from "./parts.ts";

type Line = Extract<Part, { kind: "line" }>;

/** An event's own sentence, `CS.Event.<type>`. */
export function eventLine(event: GameEvent, card: Card, look: Omit<Line, "kind" | "text"> = {}): Line {
  return { kind: "line", text: card.say(`Event.${event.type}`, event), ...look };
}

/** The presenter of an event that is only that sentence, with a picture beside it. */
export function sentence(icon: string, tone: Tone = "plain") {
  return (event: GameEvent, card: Card): Part[] => [eventLine(event, card, { icon, tone })];
}

/** One die: what it was for, what it needed, and what came of it. */
export function die(face: number, label: string, detail: string, outcome = ""): Part {
  return { kind: "roll", faces: [face], label, detail, outcome };
}

export function buttonRow(buttons: Button[]): Part[] {
  return buttons.length > 0 ? [{ kind: "buttons", buttons }] : [];
}

export function namesOf(card: Card, ids: readonly Id[]): string {
  return listed(ids.map((id) => card.nameAndImage(id).name));
}

/** Buttons that only a character's owner is shown. */
export function buttonsFor(who: Id, buttons: Button[], hint?: string): Part[] {
  if (buttons.length === 0 || !owns(game.user, who)) return [];
  return [{ kind: "buttons", buttons, ...(hint ? { hint } : {}) }];
}
