import type { EventOf } from "../../rules/events.ts";
import type { Retake } from "../../rules/house-rules/replay.ts";
import type { Reroll } from "../../rules/house-rules/reroll.ts";
import type { Step } from "../../rules/house-rules/rewind.ts";

/** What the log keeps of a command that offered a re-roll, so that it can be played again. */
export interface Replayable {
  command: string;
  args: unknown;
  user: string;
  overruled: boolean;
  /** The way back to the campaign that it started from. */
  steps: Step[];
  offers: EventOf<"rerollOffered">[];
  /** The re-rolls already made of it. */
  made: Reroll[];
}

/** Asks for a command to be played again from where it began, with the last of `made` thrown afresh. */
export interface Replay extends Pick<Replayable, "steps" | "made"> {
  retake: Retake;
}
