import { dotted } from "../../platform/words.ts";
import type { Part } from "./parts.ts";

/** A part as lines of text. Buttons and odds are no part of the record, and a scale's die is in its verdict. */
export function linesOf(part: Part): string[] {
  switch (part.kind) {
    case "heading":
      return [dotted(part.title, part.subtitle)];
    case "line":
      return [dotted(part.text, part.detail, part.aside)];
    case "roll":
      return [dotted(`${part.label}: ${part.faces.join(", ")}`, part.detail, part.outcome)];
    case "scale":
      return [part.needs];
    case "verdict":
      return [dotted(part.text, part.detail)];
    case "details":
      return [part.summary, ...part.parts.flatMap(linesOf)];
    case "buttons":
    case "danger":
      return [];
  }
}
