import { hasStarted } from "../../src/rules/campaign/fight.ts";
import type { Watcher } from "./campaign.ts";
import type { AcceptedMove } from "./game.ts";

/** What no one move or event stands for. */
export const SITUATIONS: Record<string, (step: AcceptedMove) => boolean> = {
  "several parties": ({ after }) => Object.keys(after.parties).length > 1,
  "several fights on at once": ({ after }) => Object.values(after.fights).filter(hasStarted).length > 1,
  "a refusal overruled": ({ overruled }) => overruled,
  "a verdict overruled": ({ replayed }) => replayed === "ruling",
  "a blind roll applied": ({ replayed }) => replayed === "blind",
  "no GM online": ({ alone = false }) => alone,
};

/** How often each move, event, refusal and situation has come up. */
export type Counts = Record<"moves" | "events" | "refusals" | "situations", Record<string, number>>;

export function counter(): Watcher & { counts: Counts } {
  const counts: Counts = { moves: {}, events: {}, refusals: {}, situations: {} };
  const count = (kind: keyof Counts, name: string) =>
    void (counts[kind][name] = (counts[kind][name] ?? 0) + 1);
  return {
    counts,
    accepted(step) {
      count("moves", step.move.name);
      for (const event of step.events) {
        count("events", event.type);
        // A skill is rolled even where its effect is refused.
        if (event.type === "effectWithheld") count("refusals", event.why.reason);
      }
      for (const [name, holds] of Object.entries(SITUATIONS)) if (holds(step)) count("situations", name);
    },
    refused: ({ refused }) => count("refusals", refused.reason),
  };
}
