import type { GameEvent } from "../../../rules/events.ts";
import type { Button } from "../../base/buttons.ts";
import type { Card, Part, Tone } from "../parts.ts";

/** An event's own sentence, with a picture beside it. */
export function sentence(icon: string, tone: Tone = "plain") {
  return (event: GameEvent, card: Card): Part[] => [
    { kind: "line", text: card.say(`Event.${event.type}`, event), icon, tone },
  ];
}

/** One die: what it was for, what it needed, and what came of it. */
export function die(face: number, label: string, detail: string, outcome = ""): Part {
  return { kind: "roll", faces: [face], label, detail, outcome };
}

export function buttonRow(buttons: Button[]): Part[] {
  return buttons.length > 0 ? [{ kind: "buttons", buttons }] : [];
}
